// Scalar math over OCML, which has all three types and obeys the user's flags.

#include "amdgcn-amdhsa/ocml.h"
#include "libspirv/target/math.h"
#include "libspirv/target/optional.h"

#define TYPES FLOATS
#define WIDTHS SCALAR
#define BODY "amdgcn-amdhsa/math/math.inc"
#include "libspirv/support/for_each_type.h"

float target_fast_exp2(float x) { return __builtin_amdgcn_exp2f(x); }
float target_fast_log2(float x) { return __builtin_amdgcn_logf(x); }
float target_fast_sqrt(float x) { return __builtin_amdgcn_sqrtf(x); }
float target_fast_rsqrt(float x) { return __builtin_amdgcn_rsqf(x); }
float target_fast_recip(float x) { return __builtin_amdgcn_rcpf(x); }

// The instructions take whole turns.
float target_fast_sin(float x) { return __builtin_amdgcn_sinf(x * (M_1_PI_F / 2)); }
float target_fast_cos(float x) { return __builtin_amdgcn_cosf(x * (M_1_PI_F / 2)); }

float target_normal_exp2(float x) { return target_fast_exp2(x); }
float target_normal_recip(float x) { return target_fast_recip(x); }

float target_normalize(float x, __private float *exponent) {
  int whole;
  const float m = __builtin_frexpf(x, &whole);
  const bool is_low = m < M_SQRT1_2_F;
  *exponent = whole - is_low;
  return is_low ? m + m : m;
}

float target_scale(float x, int exponent) { return __builtin_ldexpf(x, exponent); }

bool target_has_half_arithmetic(void) { return true; }
