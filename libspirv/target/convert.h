// The conversions that round. `mode` is a constant at all but a few calls.

#pragma once

#include "libspirv/support/floating.h"
#include "libspirv/support/spirv.h"

// A narrower integer goes by way of these.
#define CONVERTED_TYPES (INT | UINT | LONG | ULONG | FLOATS)

// Whether a conversion can lose a fraction or low bits.
#define ROUNDS(from, to)                                                                                               \
  (IS(to, FLOATS) ? (IS(from, FLOATS) ? PRECISION(from) : BITS(from)) > PRECISION(to) : IS(from, FLOATS))

// What C does of its own accord.
#define DEFAULT_ROUNDING(to) (IS(to, FLOATS) ? TO_NEAREST_EVEN : TOWARD_ZERO)

// Whether a cast rounds so. Under icpx's default model AMD's back end rounds a double to a float, and that to a half.
// Workaround: double-to-half.
#define CAST_ROUNDS(from, to, mode) ((mode) == DEFAULT_ROUNDING(to) && !(IS(from, DOUBLE) && IS(to, HALF)))

#define TYPES CONVERTED_TYPES
#define WIDTHS SCALAR
#define BODY "libspirv/target/convert.inc"
#include "libspirv/support/for_each_type.h"
