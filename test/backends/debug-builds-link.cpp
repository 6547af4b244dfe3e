// A debugging build keeps both sides of every test, and so links and compiles what its GPU never runs.
//
// REQUIRES: dpcpp, nvidia, amd
// RUN: rm -rf %t && mkdir %t
// RUN: %{icpx-amd} -fsycl-targets=amd_gpu_gfx1201 -O0 -g -fsycl-device-code-split=off -fsycl-link %s -o %t/linked
// RUN: %{device-code} %t/linked %t && llvm-nm -u %t/0.o | count 0
// RUN: llvm-readelf --notes %t/0.o | FileCheck %s --implicit-check-not='uses_dynamic_stack: true'
// CHECK: uses_dynamic_stack: false
//
// RUN: %{icpx-nvidia} -fsycl-targets=nvidia_gpu_sm_50 -O0 -fsycl-link %s -o %t/linked 2> %t/messages
// RUN: not grep -v fatbinary %t/messages

#include <sycl/sycl.hpp>

#include <cassert>

void submit(sycl::queue &queue, int *data) {
  queue.parallel_for(sycl::nd_range<1>(2, 1), [=](sycl::nd_item<1> item) {
    sycl::atomic_ref<int, sycl::memory_order::relaxed, sycl::memory_scope::device>(*data) ^= 1;
    sycl::group_barrier(item.ext_oneapi_get_root_group());
    assert(data[item.get_global_id(0)] > 0);
  });
}
