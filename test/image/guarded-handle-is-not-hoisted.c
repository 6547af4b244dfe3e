// A handle that a test guards may be no handle at all, so its instruction must not be hoisted out of the loop above
// the test. Back ends before LLVM 21 hold back only asm that may load, so the second run looks for that.
//
// REQUIRES: nvidia
// RUN: %{compile-nvidia} -march=sm_90 %s | FileCheck %s
// RUN: %{compile-nvidia} -march=sm_90 -mllvm -print-after=finalize-isel %s 2>&1 | FileCheck %s --check-prefix=MACHINE

#include <libspirv/image.h>

// CHECK:   .pragma "nounroll"
// CHECK:   bra
// CHECK:   tex.2d
// MACHINE: INLINEASM &"tex.2d{{.*}} [mayload]
float sum_where(const int *has, int count, unsigned long texture) {
  float sum = 0;
#pragma nounroll
  for (int k = 0; k < count; ++k)
    if (has[k])
      sum += libspirv_sample_f32(texture, LIBSPIRV_2D, 1, 2, 0)[0];
  return sum;
}
