OVERLOAD TN __spirv_ocl_ceil(TN x) { return __builtin_elementwise_ceil(x); }
OVERLOAD TN __spirv_ocl_floor(TN x) { return __builtin_elementwise_floor(x); }
OVERLOAD TN __spirv_ocl_rint(TN x) { return __builtin_elementwise_rint(x); }
OVERLOAD TN __spirv_ocl_trunc(TN x) { return __builtin_elementwise_trunc(x); }

OVERLOAD TN __spirv_ocl_fabs(TN x) { return magnitude(x); }
OVERLOAD TN __spirv_ocl_copysign(TN x, TN y) { return with_sign_of(x, y); }
OVERLOAD TN __spirv_ocl_fmin(TN x, TN y) { return lesser(x, y); }
OVERLOAD TN __spirv_ocl_fmax(TN x, TN y) { return greater(x, y); }
OVERLOAD TN __spirv_ocl_fdim(TN x, TN y) { return x <= y ? (TN)0 : x - y; }

OVERLOAD TN __spirv_ocl_minmag(TN x, TN y) {
  return magnitude(x) < magnitude(y) ? x : magnitude(y) < magnitude(x) ? y : lesser(x, y);
}

OVERLOAD TN __spirv_ocl_maxmag(TN x, TN y) {
  return magnitude(x) > magnitude(y) ? x : magnitude(y) > magnitude(x) ? y : greater(x, y);
}

OVERLOAD TN __spirv_ocl_mad(TN x, TN y, TN z) { return multiply_add(x, y, z); }

// Workaround: half-fma.
OVERLOAD TN __spirv_ocl_fma(TN x, TN y, TN z) {
#if IS(T, HALF)
  if (!target_has_half_arithmetic())
    return CONVERT(half, multiply_add(CONVERT(double, x), CONVERT(double, y), CONVERT(double, z)));
#endif
  return multiply_add(x, y, z);
}

// Counts the values from zero, in either direction. It is its own inverse.
static OVERLOAD SIGNED_TN rank_of(SIGNED_TN bits) {
  return bits < (SIGNED_TN)0 ? (SIGNED_TN)((SIGNED(T))LOWEST(SIGNED(T)) - bits) : bits;
}

// In integers, since a subnormal compares as zero where they are flushed.
OVERLOAD TN __spirv_ocl_nextafter(TN x, TN y) {
  const SIGNED_TN from = rank_of(BIT_CAST(SIGNED_TN, x)), to = rank_of(BIT_CAST(SIGNED_TN, y));
  const SIGNED_TN step = from < to ? (SIGNED_TN)1 : (SIGNED_TN)-1;
  const SIGNED_TN away = BIT_CAST(SIGNED_TN, x) + (from < (SIGNED_TN)0 ? -step : step);
  const SIGNED_TN next = from == (SIGNED_TN)0 ? rank_of(step) : away;
  return x != x || y != y ? x + y : from == to ? y : BIT_CAST(TN, next);
}

OVERLOAD TN __spirv_ocl_nan(UNSIGNED_TN code) {
  return BIT_CAST(TN, (UNSIGNED_TN)(code | BIT_CAST(UNSIGNED(T), (T)NAN)));
}
OVERLOAD TN __spirv_ocl_nan(SIGNED_TN code) { return __spirv_ocl_nan(BIT_CAST(UNSIGNED_TN, code)); }
