// The functions behind sycl::ext::intel::math, to which CUDA's intrinsics and math migrate. They have C's names, and do
// what the CUDA Math API says of its function of the same name.

#pragma once

#include "libspirv/support/forward.h"

// Applies `define` to the name for each rounding, with its mode and the arguments that follow.
#define IN_EVERY_MODE(define, nearest, toward_zero, upward, downward, ...)                                             \
  define(nearest, TO_NEAREST_EVEN, __VA_ARGS__) define(toward_zero, TOWARD_ZERO, __VA_ARGS__)                          \
      define(upward, UPWARD, __VA_ARGS__) define(downward, DOWNWARD, __VA_ARGS__)
