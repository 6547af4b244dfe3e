// For a negative float OCML's tgamma is up to 60 ULP off, and it overflows on the way to a subnormal result. This
// reflects it from the positive side: Gamma(-a) = -pi / (a sin(pi a) Gamma(a)).
// Workaround: ocml-tgamma.

#include "libspirv/target/math.h"

__attribute__((const)) float __ocml_tgamma_f32(float), __ocml_sinpi_f32(float);

OVERLOAD float __spirv_ocl_tgamma(float x) {
  // Gamma(a) is Gamma(a - 8) (a - 1) ... (a - 8), and above 34 it is kept as those two factors.
  const float a = magnitude(x), gamma = __ocml_tgamma_f32(x < -34 ? a - 8 : a);
  if (!(x < -0x1p-30f))
    return with_sign_of(gamma, x);
  const float square = (a - 4.5f) * (a - 4.5f), sine = __ocml_sinpi_f32(a);
  const float product = x < -34 ? (square - 0.25f) * (square - 2.25f) * (square - 6.25f) * (square - 12.25f) : 1;
  return sine == 0 ? NAN : fast_divide(fast_divide(fast_divide(-M_PI_F, a * sine), gamma), product);
}

OVERLOAD half __spirv_ocl_tgamma(half x) { return __spirv_ocl_tgamma((float)x); }
