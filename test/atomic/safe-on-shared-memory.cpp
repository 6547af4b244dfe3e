// An atomic is the hardware's only where that works on shared and host allocations, or where the user has said that
// there are none. For integers, those are the cases in which LLVM 22's back end makes no loop.
//
// REQUIRES: dpcpp, amd
// DEFINE: %{check} = -fsycl-device-code-split=off -fsycl-link %s -o %t.o && %{amd-listing} %t.o %s \
// DEFINE:   | FileCheck %s --implicit-check-not=_atomic_ --check-prefixes
// DEFINE: %{unsafe} = -mllvm -amdgpu-oclc-unsafe-fp-atomics -mllvm -amdgpu-oclc-unsafe-int-atomics
// RUN: %{icpx-amd} -fsycl-targets=amd_gpu_gfx90a %{check}=CHECK,LOOP,SYSTEM-LOOP
// RUN: %{icpx-amd} -fsycl-targets=amd_gpu_gfx90a %{unsafe} %{check}=CHECK,HARDWARE,SYSTEM-HARDWARE
// RUN: %{icpx-amd} -fsycl-targets=amd_gpu_gfx942 %{check}=CHECK,HARDWARE,SYSTEM-LOOP

#include <sycl/atomic_ref.hpp>
#include <sycl/detail/core.hpp>

using namespace sycl;

template <memory_scope Scope, typename T> auto at(T &word) { return atomic_ref<T, memory_order::relaxed, Scope>(word); }

#define KERNEL(name, ...)                                                                                              \
  class name;                                                                                                          \
  void submit##name(handler &handler, float *floats, int *integers, const local_accessor<float> &localFloats,          \
                    const local_accessor<int> &localIntegers) {                                                        \
    handler.parallel_for<name>(nd_range<1>(1, 1), [=](nd_item<1> item) {                                               \
      const size_t i = item.get_local_id(0);                                                                           \
      __VA_ARGS__;                                                                                                     \
    });                                                                                                                \
  }

// CHECK-LABEL: <_ZTS5Local>:
// CHECK:       ds_add_f32
// CHECK:       ds_xor_b32
KERNEL(Local, at<memory_scope::work_group>(localFloats[i]) += 2; at<memory_scope::work_group>(localIntegers[i]) ^= 1)

// CHECK-LABEL: <_ZTS11DeviceFloat>:
// LOOP:        global_atomic_cmpswap
// HARDWARE:    global_atomic_add_f32
KERNEL(DeviceFloat, at<memory_scope::device>(floats[i]) += 2)

// A float of system scope never relies on the flag.
// CHECK-LABEL: <_ZTS11SystemFloat>:
// CHECK:       global_atomic_cmpswap
KERNEL(SystemFloat, at<memory_scope::system>(floats[i]) += 2)

// CHECK-LABEL: <_ZTS9DeviceXor>:
// LOOP:        global_atomic_cmpswap
// HARDWARE:    global_atomic_xor
KERNEL(DeviceXor, at<memory_scope::device>(integers[i]) ^= 1)

// CHECK-LABEL:     <_ZTS8SystemOr>:
// SYSTEM-LOOP:     global_atomic_cmpswap
// SYSTEM-HARDWARE: global_atomic_or
KERNEL(SystemOr, at<memory_scope::system>(integers[i]) |= 7)
