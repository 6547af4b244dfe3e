// SYCL's printf builds, compiled and linked apart, and asks the runtime for what it needs.
//
// REQUIRES: dpcpp, amd
// RUN: rm -rf %t && mkdir %t
// RUN: %{icpx-amd} -fsycl-targets=amd_gpu_gfx90a -fPIC -c %s -o %t/a.obj
// RUN: %{icpx-amd} -fsycl-targets=amd_gpu_gfx90a -shared %t/a.obj -o %t/a.so && %{device-code} %t/a.so %t
// RUN: llvm-nm -u %t/0.o | count 0
// RUN: llvm-readelf --notes %t/0.o | FileCheck %s --implicit-check-not=hidden_printf_buffer
// CHECK: hidden_hostcall_buffer

#include <sycl/detail/core.hpp>
#include <sycl/ext/oneapi/experimental/builtins.hpp>

void submit(sycl::queue &queue, const float *value) {
  queue.single_task([=] { sycl::ext::oneapi::experimental::printf("%s is %f\n", "the value", *value); });
}
