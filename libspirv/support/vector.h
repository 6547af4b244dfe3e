// What a body needs in order to treat its scalar and its vectors alike, or to build a vector from two narrower ones.

#pragma once

#include "libspirv/support/forward.h"

// One row per width: how it converts, then the width and the swizzle of its low part and of its high part.
#define SHAPE_1 CAST, , , ,
#define SHAPE_2 __builtin_convertvector, 1, lo, 1, hi
#define SHAPE_3 __builtin_convertvector, 2, xy, 1, z
#define SHAPE_4 __builtin_convertvector, 2, lo, 2, hi
#define SHAPE_8 __builtin_convertvector, 4, lo, 4, hi
#define SHAPE_16 __builtin_convertvector, 8, lo, 8, hi
#define CAST(x, type) (type)(x)
#define CONVERT_COLUMN(convert, low_width, low, high_width, high) convert
#define LOW_WIDTH_COLUMN(convert, low_width, low, high_width, high) low_width
#define LOW_COLUMN(convert, low_width, low, high_width, high) low
#define HIGH_WIDTH_COLUMN(convert, low_width, low, high_width, high) high_width
#define HIGH_COLUMN(convert, low_width, low, high_width, high) high

// Each element of `x` as the scalar `type`, by C's rules.
#define CONVERT(type, x) APPLY(CONVERT_COLUMN, CONCAT(SHAPE_, N))(x, VECTOR(type, N))

#define LOW(x) (x).APPLY(LOW_COLUMN, CONCAT(SHAPE_, N))
#define HIGH(x) (x).APPLY(HIGH_COLUMN, CONCAT(SHAPE_, N))
#define LOW_PART(type) VECTOR(type, APPLY(LOW_WIDTH_COLUMN, CONCAT(SHAPE_, N)))
#define HIGH_PART(type) VECTOR(type, APPLY(HIGH_WIDTH_COLUMN, CONCAT(SHAPE_, N)))

// The integers of TN's size and width.
#define SIGNED_TN VECTOR(SIGNED(T), N)
#define UNSIGNED_TN VECTOR(UNSIGNED(T), N)

// For a static function that may be long, and that a vector calls for each element. See "Exporting" in
// docs/architecture.md.
#define PER_ELEMENT __attribute__((section("per-element")))

// These define a function of vectors by the overloads for its two parts. SPLIT takes a type as FORWARD does.
#define SPLIT(name, ...)                                                                                               \
  OVERLOAD TN name PARAMETERS(__VA_ARGS__) {                                                                           \
    return (TN)(name(LOW(x) __VA_OPT__(, LOW(y))), name(HIGH(x) __VA_OPT__(, HIGH(y))));                               \
  }
#define SPLIT_TERNARY(name)                                                                                            \
  OVERLOAD TN name(TN x, TN y, TN z) { return (TN)(name(LOW(x), LOW(y), LOW(z)), name(HIGH(x), HIGH(y), HIGH(z))); }
