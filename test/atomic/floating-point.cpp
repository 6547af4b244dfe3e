// A floating-point atomic is the hardware's only where that works on shared and host allocations, or where the user
// has said that there are none. System scope never relies on that promise.
//
// REQUIRES: dpcpp, amd
// DEFINE: %{gpu} =
// DEFINE: %{flags} =
// DEFINE: %{isa} = rm -rf %t && mkdir %t && %{icpx-amd} -fsycl-targets=amd_gpu_%{gpu} %{flags} -fsycl-device-code-split=off -shared -fPIC %s -o %t/a.so && %{device-code} %t/a.so %t && llvm-objdump -d --disassemble-symbols=_ZTS6Device,_ZTS6System,_ZTS5Local %t/0.o
// REDEFINE: %{gpu} = gfx90a
// RUN: %{isa} | FileCheck %s --check-prefixes=CHECK,LOOP,SYSTEM-LOOP
// REDEFINE: %{flags} = -mllvm -amdgpu-oclc-unsafe-fp-atomics
// RUN: %{isa} | FileCheck %s --check-prefixes=CHECK,HARDWARE,SYSTEM-LOOP
// REDEFINE: %{gpu} = gfx942
// REDEFINE: %{flags} =
// RUN: %{isa} | FileCheck %s --check-prefixes=CHECK,HARDWARE,SYSTEM-LOOP

#include <sycl/sycl.hpp>

using namespace sycl;

template <memory_scope Scope, access::address_space Space = access::address_space::global_space> void add(float &sum) {
  atomic_ref<float, memory_order::relaxed, Scope, Space>(sum) += 2;
}

// CHECK-LABEL: <_ZTS5Local>:
// CHECK:       ds_add_f32
// CHECK-LABEL: <_ZTS6System>:
// SYSTEM-LOOP: global_atomic_cmpswap
// CHECK-LABEL: <_ZTS6Device>:
// LOOP:        global_atomic_cmpswap
// HARDWARE:    global_atomic_add_f32
class Device;
class System;
class Local;

void submit(handler &handler, float *data, const local_accessor<float> &sums) {
  handler.parallel_for<Device>(nd_range<1>(1, 1),
                               [=](nd_item<1> item) { add<memory_scope::device>(data[item.get_local_id(0)]); });
  handler.parallel_for<System>(nd_range<1>(1, 1),
                               [=](nd_item<1> item) { add<memory_scope::system>(data[item.get_local_id(0)]); });
  handler.parallel_for<Local>(nd_range<1>(1, 1), [=](nd_item<1> item) {
    add<memory_scope::work_group, access::address_space::local_space>(sums[item.get_local_id(0)]);
  });
}
