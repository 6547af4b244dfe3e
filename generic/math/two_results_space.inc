OVERLOAD TN __spirv_ocl_modf(TN x, SPACE TN *whole) {
  const TN truncated = __builtin_elementwise_trunc(x);
  *whole = truncated;
  return with_sign_of(magnitude(x) == (T)INFINITY ? (TN)0 : x - truncated, x);
}

OVERLOAD TN __spirv_ocl_fract(TN x, SPACE TN *whole) {
  *whole = __builtin_elementwise_floor(x);
  return fraction_of(x);
}

OVERLOAD TN __spirv_ocl_lgamma_r(TN x, SPACE VECTOR(int, N) *sign) {
  *sign = sign_of_gamma(x);
  return __spirv_ocl_lgamma(x);
}

OVERLOAD TN __spirv_ocl_frexp(TN x, SPACE VECTOR(int, N) *exponent) {
  VECTOR(int, N) second;
  x = each_frexp(x, &second);
  *exponent = second;
  return x;
}

OVERLOAD TN __spirv_ocl_sincos(TN x, SPACE TN *cosine) {
  TN second;
  x = each_sincos(x, &second);
  *cosine = second;
  return x;
}

OVERLOAD TN __spirv_ocl_remquo(TN x, TN y, SPACE VECTOR(int, N) *quotient) {
  VECTOR(int, N) second;
  x = each_remquo(x, y, &second);
  *quotient = second;
  return x;
}
