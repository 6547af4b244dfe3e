// The scalar math that a target supplies. Most of it is the builtins themselves, which generic/math widens to vectors.

#pragma once

#include "libspirv/support/floating.h"
#include "libspirv/support/forward.h"
#include "libspirv/target/math_functions.h"
#include "libspirv/target/optional.h"

// The hardware's approximations. They keep subnormals only where that is free, or where the vendor's compiler does.
float target_fast_exp2(float x), target_fast_log2(float x), target_fast_sin(float x), target_fast_cos(float x);
float target_fast_sqrt(float x), target_fast_rsqrt(float x), target_fast_recip(float x);

static inline float fast_divide(float x, float y) { return x * target_fast_recip(y); }

// The same for normal numbers: a subnormal argument or result is zero.
float target_normal_exp2(float x), target_normal_recip(float x);

// For a finite x above zero, gives the m between the roots of 1/2 and 2 for which x is m * 2^exponent.
float target_normalize(float x, __private float *exponent);
// x * 2^exponent, for an x between 1/2 and 2 and an exponent within 200 of zero. For others it is any float.
float target_scale(float x, int exponent);

// Whether the GPU has instructions for halves. Without them LLVM computes in float, and a fused multiply-add is rounded twice.
bool target_has_half_arithmetic(void);

#define DECLARE_BUILTIN(builtin, name, ...) OVERLOAD T builtin PARAMETERS(__VA_ARGS__);
#define DECLARE_EXACT(builtin, name, ...) OVERLOAD T target_##name PARAMETERS(__VA_ARGS__);

#define TYPES FLOATS
#define WIDTHS SCALAR
#define BODY "libspirv/target/math.inc"
#include "libspirv/support/for_each_type.h"
