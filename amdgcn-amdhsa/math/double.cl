// The functions of doubles that OCML gets wrong under icpx's flags. In the default model its divisions become products
// with a refined reciprocal: that is a NaN for a zero or an infinity, and is flushed for a divisor above 2^1022.
// Workarounds: bare-reciprocal, ocml-zeros.

#include "libspirv/target/math.h"

__attribute__((const)) double __ocml_atan_f64(double), __ocml_atanpi_f64(double), __ocml_atan2_f64(double, double),
    __ocml_atan2pi_f64(double, double), __ocml_cbrt_f64(double), __ocml_log1p_f64(double), __ocml_tanpi_f64(double),
    __ocml_tgamma_f64(double);

// Beyond this an arctangent rounds to a right angle.
static double within_reach(double x) { return magnitude(x) > 0x1p1000 ? with_sign_of(0x1p1000, x) : x; }

OVERLOAD double __spirv_ocl_atan(double x) { return __ocml_atan_f64(within_reach(x)); }
OVERLOAD double __spirv_ocl_atanpi(double x) { return __ocml_atanpi_f64(within_reach(x)); }

// One side of an angle, so that the longer can be divided by. Beside an infinity, all that counts is which sides are one.
static double side_of(double side, double other) {
  const double longer = greater(magnitude(side), magnitude(other));
  const double unit = magnitude(side) == INFINITY ? 1 : magnitude(side) * 0;
  return longer == INFINITY ? with_sign_of(unit, side) : side * (longer > 0x1p1022 ? 0.25 : 1);
}

OVERLOAD double __spirv_ocl_atan2(double y, double x) { return __ocml_atan2_f64(side_of(y, x), side_of(x, y)); }
OVERLOAD double __spirv_ocl_atan2pi(double y, double x) { return __ocml_atan2pi_f64(side_of(y, x), side_of(x, y)); }

// This also keeps the sign of a zero.
OVERLOAD double __spirv_ocl_log1p(double x) { return magnitude(x) < 0x1p-60 ? x : __ocml_log1p_f64(x); }

OVERLOAD double __spirv_ocl_tanpi(double x) {
  const double whole = __builtin_floor(x),
               infinity = __builtin_floor(whole * 0.5) == whole * 0.5 ? INFINITY : -INFINITY;
  // Just above -1/2 the difference from the floor would round to a half too.
  return magnitude(x - __builtin_trunc(x)) == 0.5 ? infinity : __ocml_tanpi_f64(x);
}

OVERLOAD double __spirv_ocl_tgamma(double x) {
  // Gamma(x) is Gamma(x + 2) / (x (x + 1)). Far below zero that keeps the divisor of OCML's reflection in range.
  const bool is_far = x < -168;
  const double gamma = __ocml_tgamma_f64(is_far ? x + 2 : x);
  if (is_far)
    return gamma / (x * (x + 1));
  return x == 0 ? with_sign_of((double)INFINITY, x) : gamma;
}

// Under fast math OCML drops its test for a zero along with that for an infinity.
// Workaround: undone-fast-math.
OVERLOAD double target_cbrt(double x) { return x == 0 ? x : __ocml_cbrt_f64(x); }
