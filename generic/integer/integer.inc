// Sums that may wrap are unsigned. C widens a narrow scalar to int, but never a vector.

#if IS(T, SIGNED_INTEGERS)
#define BY_SIGN(if_signed, if_unsigned) if_signed
#else
#define BY_SIGN(if_signed, if_unsigned) if_unsigned
#endif

#define MINIMUM BY_SIGN(__spirv_ocl_s_min, __spirv_ocl_u_min)
#define MAXIMUM BY_SIGN(__spirv_ocl_s_max, __spirv_ocl_u_max)
#define MUL_HI BY_SIGN(__spirv_ocl_s_mul_hi, __spirv_ocl_u_mul_hi)
#define ADD_SAT BY_SIGN(__spirv_ocl_s_add_sat, __spirv_ocl_u_add_sat)
#define MAD_SAT BY_SIGN(__spirv_ocl_s_mad_sat, __spirv_ocl_u_mad_sat)
#define MUL24 BY_SIGN(__spirv_ocl_s_mul24, __spirv_ocl_u_mul24)

#if N == 1
OVERLOAD T __spirv_ocl_clz(T x) { return __builtin_clzg((UNSIGNED(T))x, BITS(T)); }
OVERLOAD T __spirv_ocl_ctz(T x) { return __builtin_ctzg((UNSIGNED(T))x, BITS(T)); }
OVERLOAD T __spirv_ocl_popcount(T x) { return __builtin_popcountg((UNSIGNED(T))x); }

OVERLOAD T MUL_HI(T x, T y) {
#if BITS(T) == 16
  // Where a narrow product is no cheaper than a full one, the high word of that needs no shift.
  if (!target_has_mul24())
    return (long)(WIDE)((uint)x << 16) * y >> 32;
#endif
  return (WIDE)x * (WIDE)y >> BITS(T);
}

OVERLOAD T MAD_SAT(T x, T y, T z) {
  const WIDE exact = (WIDE)x * (WIDE)y + z;
  return exact == (T)exact ? (T)exact : exact > 0 ? HIGHEST(T) : LOWEST(T);
}

// As an element of a vector, so that no Clang widens it.
// Workaround: promoted-saturation.
OVERLOAD T ADD_SAT(T x, T y) { return __builtin_elementwise_add_sat((VECTOR(T, 2))x, (VECTOR(T, 2))y).x; }
static OVERLOAD T saturated_difference(T x, T y) {
  return __builtin_elementwise_sub_sat((VECTOR(T, 2))x, (VECTOR(T, 2))y).x;
}
#else
SPLIT(__spirv_ocl_clz)
SPLIT(__spirv_ocl_ctz)
SPLIT(__spirv_ocl_popcount)
SPLIT(MUL_HI, T)
SPLIT_TERNARY(MAD_SAT)
OVERLOAD TN ADD_SAT(TN x, TN y) { return __builtin_elementwise_add_sat(x, y); }
static OVERLOAD TN saturated_difference(TN x, TN y) { return __builtin_elementwise_sub_sat(x, y); }
#endif

OVERLOAD TN BY_SIGN(__spirv_ocl_s_sub_sat, __spirv_ocl_u_sub_sat)(TN x, TN y) {
  // Workaround: negated-short.
  if (IS(T, SIGNED_INTEGERS) && BITS(T) == 16 && !target_negates_shorts())
    return ~ADD_SAT((TN)~x, y);
  return saturated_difference(x, y);
}

OVERLOAD TN __spirv_BitCount(TN x) { return __spirv_ocl_popcount(x); }

OVERLOAD TN MINIMUM(TN x, TN y) { return __builtin_elementwise_min(x, y); }
OVERLOAD TN MAXIMUM(TN x, TN y) { return __builtin_elementwise_max(x, y); }
OVERLOAD TN BY_SIGN(__spirv_ocl_s_clamp, __spirv_ocl_u_clamp)(TN x, TN low, TN high) {
  return MINIMUM(MAXIMUM(x, low), high);
}

OVERLOAD UNSIGNED_TN BY_SIGN(__spirv_ocl_s_abs_diff, __spirv_ocl_u_abs_diff)(TN x, TN y) {
  return CONVERT(UNSIGNED(T), MAXIMUM(x, y)) - CONVERT(UNSIGNED(T), MINIMUM(x, y));
}

OVERLOAD UNSIGNED_TN BY_SIGN(__spirv_ocl_s_abs, __spirv_ocl_u_abs)(TN x) {
  const UNSIGNED_TN bits = CONVERT(UNSIGNED(T), x);
  return x < (TN)0 ? (UNSIGNED_TN)-bits : bits;
}

OVERLOAD TN BY_SIGN(__spirv_ocl_s_hadd, __spirv_ocl_u_hadd)(TN x, TN y) { return (x & y) + ((x ^ y) >> 1); }
OVERLOAD TN BY_SIGN(__spirv_ocl_s_rhadd, __spirv_ocl_u_rhadd)(TN x, TN y) { return (x | y) - ((x ^ y) >> 1); }

static OVERLOAD TN wrapping_sum(TN x, TN y) { return CONVERT(T, CONVERT(UNSIGNED(T), x) + CONVERT(UNSIGNED(T), y)); }

OVERLOAD TN BY_SIGN(__spirv_ocl_s_mad_hi, __spirv_ocl_u_mad_hi)(TN x, TN y, TN z) {
  return wrapping_sum(z, MUL_HI(x, y));
}

OVERLOAD TN __spirv_ocl_rotate(TN x, TN count) {
  const UNSIGNED_TN bits = CONVERT(UNSIGNED(T), x), left = CONVERT(UNSIGNED(T), count), last = BITS(T) - 1;
  return CONVERT(T, bits << (left & last) | bits >> (-left & last));
}

#if BITS(T) < 64
OVERLOAD VECTOR(WIDE, N) BY_SIGN(__spirv_ocl_s_upsample, __spirv_ocl_u_upsample)(TN high, UNSIGNED_TN low) {
  return CONVERT(WIDE, high) << BITS(T) | CONVERT(WIDE, low);
}
#endif

#if BITS(T) == 32
// A factor that needs more than 24 bits gives a result of the implementation's choice.
static OVERLOAD UNSIGNED_TN factor(TN x) { return CONVERT(uint, target_has_mul24() ? x << 8 >> 8 : x); }

OVERLOAD TN MUL24(TN x, TN y) { return CONVERT(T, factor(x) * factor(y)); }
OVERLOAD TN BY_SIGN(__spirv_ocl_s_mad24, __spirv_ocl_u_mad24)(TN x, TN y, TN z) { return wrapping_sum(MUL24(x, y), z); }
#endif

#undef BY_SIGN
