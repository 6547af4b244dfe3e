// What is kept from the vendors' back ends and assemblers, in a program as libspirv-icpx builds it.
//
// REQUIRES: driver, nvidia, amd
// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: %{sycl sm_90 gfx1150} -shared -fPIC -save-offload-code=. %s -o program && %{device-code} program code
// RUN: grep -l amdhsa.kernels code/*.o | xargs %{machine-code} gfx1150
// RUN: grep -l '[.]entry' *.s | xargs %{machine-code} sm_90
//
// ptxas negates a short in 32 bits, so that 0 - (-32768) would saturate the wrong way.
// RUN: cat *.s | FileCheck %s --implicit-check-not=neg.s16
// CHECK: .entry

#include <sycl/sycl.hpp>

void launch(sycl::queue &queue, short *shorts, float *floats) {
  queue.parallel_for(sycl::nd_range<1>(64, 64), [=](sycl::nd_item<1> item) {
    const size_t i = item.get_global_id(0);
    shorts[i] = sycl::sub_sat(short(0), shorts[i]);
    const float moved = sycl::permute_group_by_xor(item.get_sub_group(), floats[i], 1);
    floats[i] = moved + floats[i + 64];
    floats[i + 64] = sycl::reduce_over_group(item.get_group(), moved * floats[i + 128], sycl::maximum<>());
  });
}
