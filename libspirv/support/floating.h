// The facts and the exact operations of the floating-point types, for scalars and vectors alike.

#pragma once

#include "libspirv/support/vector.h"

// The significant bits, and the smallest normal number.
#define PRECISION(type) (BITS(type) == 16 ? 11 : BITS(type) == 32 ? 24 : 53)
#define SMALLEST_NORMAL(type) ((type)(BITS(type) == 16 ? 0x1p-14 : BITS(type) == 32 ? 0x1p-126 : 0x1p-1022))

// Added to a float below 2^22, this rounds it to a whole number, which the low bits of the sum then hold.
#define ROUNDING_SHIFT 0x1.8p23f

// Always a select. Of ?: on scalars the optimiser may leave a branch, and a wave would take both sides of that.
// Workaround: scalar-select.
static inline float either(bool is_first, float first, float second) {
  const uint mask = -is_first;
  return as_float((as_uint(first) & mask) | (as_uint(second) & ~mask));
}

#define TYPES FLOATS
#define WIDTHS ALL_WIDTHS
#define BODY "libspirv/support/floating.inc"
#include "libspirv/support/for_each_type.h"
