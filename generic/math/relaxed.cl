// What fast math makes of the float functions that DPC++'s headers leave exact: the forms that OpenCL's relaxed bounds
// allow, over the hardware's approximations. pow is in power.cl.

#include "generic/math/fast_math.h"

static float fast_log(float x) { return target_fast_log2(x) * M_LN2_F; }
// The halving is in the exponent, so that it comes before an overflow.
static float half_of_exp(float x) { return target_fast_exp2(multiply_add(x, M_LOG2E_F, -1.0f)); }

// log(a + sqrt(a * a + addend)). Where the square would overflow, that is log(2 a).
static float inverse_hyperbolic(float a, float addend) {
  const bool is_large = a > 0x1p60f;
  const float sum = a + either(is_large, 0, target_fast_sqrt(multiply_add(a, a, addend)));
  return multiply_add(target_fast_log2(sum), M_LN2_F, either(is_large, M_LN2_F, 0));
}

// Of so many half turns, less the whole turns.
static float radians_of(float x) { return multiply_add(__builtin_rintf(0.5f * x), -2.0f, x) * M_PI_F; }

// For an odd function with slope 1 at zero, whose formula for a magnitude cancels there.
static float odd(float x, float of_magnitude) { return magnitude(x) < 0x1p-10f ? x : with_sign_of(of_magnitude, x); }

static float relaxed_acosh(float x) { return inverse_hyperbolic(x, -1); }
static float relaxed_asinh(float x) { return odd(x, inverse_hyperbolic(magnitude(x), 1)); }
static float relaxed_atanh(float x) { return odd(x, 0.5f * fast_log(fast_divide(1 + x, 1 - x))); }
static float relaxed_cbrt(float x) { return with_sign_of(fast_power(x, 1.0f / 3), x); }
static float relaxed_cosh(float x) { return half_of_exp(x) + half_of_exp(-x); }
static float relaxed_sinh(float x) { return odd(x, half_of_exp(x) - half_of_exp(-x)); }
static float relaxed_cospi(float x) { return target_fast_cos(radians_of(x)); }
static float relaxed_sinpi(float x) { return target_fast_sin(radians_of(x)); }
static float relaxed_pown(float x, int n) { return with_sign_of(fast_power(x, n), n & 1 ? x : 1); }
static float relaxed_rootn(float x, int n) { return with_sign_of(fast_power(x, target_fast_recip(n)), x); }

static float relaxed_tanh(float x) {
  if (target_try_fast_tanh(&x))
    return x;
  return odd(x, multiply_add(target_normal_recip(target_normal_exp2(2 * M_LOG2E_F * x) + 1), -2.0f, 1.0f));
}

#define RELAXED_OR_EXACT(builtin, name, ...)                                                                           \
  OVERLOAD T builtin PARAMETERS(__VA_ARGS__) {                                                                         \
    return IS(T, FLOAT) && __libspirv_has_fast_math() ? (T)relaxed_##name ARGUMENTS(__VA_ARGS__)                       \
                                                      : target_##name ARGUMENTS(__VA_ARGS__);                          \
  }

#define TYPES FLOATS
#define WIDTHS SCALAR
#define BODY "generic/math/relaxed.inc"
#include "libspirv/support/for_each_type.h"
