// An intrinsic that names its rounding stays apart from the arithmetic around it, which only the machine code shows.
// REQUIRES: driver, amd
// RUN: rm -rf %t && %{sycl gfx90a} -fp-model=precise -shared -fPIC %s -o %t.so && %{device-code} %t.so %t
// RUN: llvm-objdump -d %t/0.o | FileCheck %s --implicit-check-not=v_fma_mix --implicit-check-not=v_fmac
// CHECK: v_mul_f32
// CHECK: v_cvt_f16_f32

#include <sycl/sycl.hpp>

#include <sycl/ext/intel/math.hpp>

void launch(sycl::queue &queue, sycl::half *halves, float *floats) {
  queue.parallel_for(sycl::nd_range<1>(64, 64), [=](sycl::nd_item<1> item) {
    const size_t i = item.get_local_id(0);
    halves[i] = sycl::ext::intel::math::float2half_rn(floats[i] * floats[i + 64]);
    floats[i] = sycl::ext::intel::math::fadd_rn(floats[i + 128] * floats[i + 192], floats[i]);
  });
}
