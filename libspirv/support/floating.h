// The facts and the exact operations of the floating-point types, for scalars and vectors alike.

#pragma once

#include "libspirv/support/vector.h"

// The significant bits, and the smallest normal number.
#define PRECISION(type) (BITS(type) == 16 ? 11 : BITS(type) == 32 ? 24 : 53)
#define SMALLEST_NORMAL(type) ((type)(BITS(type) == 16 ? 0x1p-14 : BITS(type) == 32 ? 0x1p-126 : 0x1p-1022))

#define TYPES FLOATS
#define WIDTHS ALL_WIDTHS
#define BODY "libspirv/support/floating.inc"
#include "libspirv/support/for_each_type.h"
