static inline OVERLOAD TN magnitude(TN x) { return __builtin_elementwise_abs(x); }
static inline OVERLOAD TN with_sign_of(TN x, TN sign) { return __builtin_elementwise_copysign(x, sign); }
static inline OVERLOAD TN multiply_add(TN x, TN y, TN z) { return __builtin_elementwise_fma(x, y, z); }

// Of a NaN and a number, these choose the number.
static inline OVERLOAD TN lesser(TN x, TN y) { return __builtin_elementwise_min(x, y); }
static inline OVERLOAD TN greater(TN x, TN y) { return __builtin_elementwise_max(x, y); }

// icpx's default model may make a division into a product with a reciprocal, which must then be a normal number.
// Workaround: bare-reciprocal.
static inline OVERLOAD TN divide_by_any_size(TN x, TN y) {
  const TN scale = magnitude(y) > 1 / SMALLEST_NORMAL(T) ? (TN)0.25 : (TN)1;
  return x * scale / (y * scale);
}
