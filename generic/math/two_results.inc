// The target's three, for each element.
#if N == 1
static PER_ELEMENT OVERLOAD T each_frexp(T x, __private int *exponent) { return target_frexp(x, exponent); }
static PER_ELEMENT OVERLOAD T each_sincos(T x, __private T *cosine) { return target_sincos(x, cosine); }
static PER_ELEMENT OVERLOAD T each_remquo(T x, T y, __private int *quotient) { return target_remquo(x, y, quotient); }
#else
static OVERLOAD TN each_frexp(TN x, __private VECTOR(int, N) *exponent) {
  LOW_PART(int) low;
  HIGH_PART(int) high;
  x = (TN)(each_frexp(LOW(x), &low), each_frexp(HIGH(x), &high));
  *exponent = (VECTOR(int, N))(low, high);
  return x;
}

static OVERLOAD TN each_sincos(TN x, __private TN *cosine) {
  LOW_PART(T) low;
  HIGH_PART(T) high;
  x = (TN)(each_sincos(LOW(x), &low), each_sincos(HIGH(x), &high));
  *cosine = (TN)(low, high);
  return x;
}

static OVERLOAD TN each_remquo(TN x, TN y, __private VECTOR(int, N) *quotient) {
  LOW_PART(int) low;
  HIGH_PART(int) high;
  x = (TN)(each_remquo(LOW(x), LOW(y), &low), each_remquo(HIGH(x), HIGH(y), &high));
  *quotient = (VECTOR(int, N))(low, high);
  return x;
}
#endif

OVERLOAD TN __spirv_ocl_lgamma(TN x);

// Gamma is negative between an odd negative number and the next, and has no sign at its poles.
static OVERLOAD VECTOR(int, N) sign_of_gamma(TN x) {
  const TN whole = __builtin_elementwise_floor(x), halved = whole * (T)0.5;
  return CONVERT(int, x > 0                                           ? (TN)1
                      : x == whole                                    ? (TN)0
                      : halved == __builtin_elementwise_floor(halved) ? (TN)1
                                                                      : (TN)-1);
}

// The first line is the form that AMD's back end makes one instruction of.
static OVERLOAD TN fraction_of(TN x) {
  const TN below_one = (T)(1 - 1.0 / (1ul << PRECISION(T)));
  const TN fraction = x != x ? x : lesser(x - __builtin_elementwise_floor(x), below_one);
  // By its bits, since floor may tell a subnormal from zero where a comparison does not.
  const SIGNED_TN bits = BIT_CAST(SIGNED_TN, x);
  return bits == (SIGNED(T))LOWEST(SIGNED(T)) || magnitude(x) == (T)INFINITY ? with_sign_of((TN)0, x) : fraction;
}

#define SPACE_BODY "generic/math/two_results_space.inc"
#include "libspirv/target/for_each_space.h"
