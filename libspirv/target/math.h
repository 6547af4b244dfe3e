// The scalar math that a target supplies. Most of it is the builtins themselves, which generic/math widens to vectors.

#pragma once

#include "libspirv/support/floating.h"

// The hardware's approximations. They keep subnormals only where that is free, or where the vendor's compiler does.
float target_fast_exp2(float x), target_fast_log2(float x), target_fast_sin(float x), target_fast_cos(float x);
float target_fast_sqrt(float x), target_fast_rsqrt(float x), target_fast_recip(float x);

static inline float fast_divide(float x, float y) { return x * target_fast_recip(y); }

// Without it LLVM computes in float, and a fused multiply-add is rounded twice.
bool target_has_half_arithmetic(void);

#define UNARY(name) OVERLOAD T __spirv_ocl_##name(T x);
#define BINARY(name, Y) OVERLOAD T __spirv_ocl_##name(T x, Y y);

#define TYPES FLOATS
#define WIDTHS SCALAR
#define BODY "libspirv/target/math.inc"
#include "libspirv/support/for_each_type.h"

#undef UNARY
#undef BINARY
