// The float functions for which OCML spends far more than the bound needs, and libdevice does not.

#include "libspirv/support/polynomial.h"
#include "libspirv/target/math.h"

// The fits are minimax.
OVERLOAD float target_tanh(float x) {
  const float a = magnitude(x), s = a * a;
  const float series = polynomial(s, -0x1.555452p-2f, 0x1.10cefcp-3f, -0x1.af7d36p-5f, 0x1.0d5176p-6f);
  const float small = multiply_add(a, s * series, a);
  const float large = multiply_add(target_normal_recip(target_normal_exp2(2 * M_LOG2E_F * a) + 1), -2.0f, 1.0f);
  return with_sign_of(either(a < 0.55f, small, large), x);
}

// 1 + x is 2^exponent (1 + m), with m within a third of zero.
OVERLOAD float __spirv_ocl_log1p(float x) {
  const float shrunk = multiply_add(x, 0.75f, 0.75f);
  int exponent;
  __builtin_frexpf(shrunk, &exponent);
  const float m = __builtin_ldexpf(x, -exponent) + (__builtin_ldexpf(1, -exponent) - 1);
  const float series = polynomial(m, -0.5f, 0x1.555528p-2f, -0x1.000b1cp-2f, 0x1.99c332p-3f, -0x1.515a7p-3f,
                                  0x1.1f950ap-3f, -0x1.35b3a8p-3f, 0x1.1b0eacp-3f);
  const float log = multiply_add((float)exponent, M_LN2_F, multiply_add(m * series, m, m));
  return with_sign_of(shrunk > 0 && shrunk < INFINITY ? log : target_fast_log2(shrunk), x);
}
