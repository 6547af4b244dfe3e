#if IS(T, FLOAT) && N > 1
SPLIT(__spirv_ocl_native_cos)
SPLIT(__spirv_ocl_native_exp)
SPLIT(__spirv_ocl_native_exp2)
SPLIT(__spirv_ocl_native_exp10)
SPLIT(__spirv_ocl_native_log)
SPLIT(__spirv_ocl_native_log2)
SPLIT(__spirv_ocl_native_log10)
SPLIT(__spirv_ocl_native_recip)
SPLIT(__spirv_ocl_native_rsqrt)
SPLIT(__spirv_ocl_native_sin)
SPLIT(__spirv_ocl_native_sqrt)
SPLIT(__spirv_ocl_native_tan)
SPLIT(__spirv_ocl_native_divide, T)
SPLIT(__spirv_ocl_native_powr, T)
#endif

#define HALF_PRECISION(name, implementation)                                                                           \
  OVERLOAD TN implementation(TN x);                                                                                    \
  OVERLOAD FORWARD(name, implementation)

// These approximations are close enough for every argument.
#if IS(T, FLOAT)
HALF_PRECISION(__spirv_ocl_half_exp, __spirv_ocl_native_exp)
HALF_PRECISION(__spirv_ocl_half_exp2, __spirv_ocl_native_exp2)
HALF_PRECISION(__spirv_ocl_half_exp10, __spirv_ocl_native_exp10)
HALF_PRECISION(__spirv_ocl_half_rsqrt, __spirv_ocl_native_rsqrt)
HALF_PRECISION(__spirv_ocl_half_sqrt, __spirv_ocl_native_sqrt)
#else
HALF_PRECISION(__spirv_ocl_half_exp, __spirv_ocl_exp)
HALF_PRECISION(__spirv_ocl_half_exp2, __spirv_ocl_exp2)
HALF_PRECISION(__spirv_ocl_half_exp10, __spirv_ocl_exp10)
HALF_PRECISION(__spirv_ocl_half_rsqrt, __spirv_ocl_rsqrt)
HALF_PRECISION(__spirv_ocl_half_sqrt, __spirv_ocl_sqrt)
#endif

// The others are not: a logarithm near 1, a sine near a multiple of pi, a quotient by a huge number.
HALF_PRECISION(__spirv_ocl_half_log, __spirv_ocl_log)
HALF_PRECISION(__spirv_ocl_half_log2, __spirv_ocl_log2)
HALF_PRECISION(__spirv_ocl_half_log10, __spirv_ocl_log10)
HALF_PRECISION(__spirv_ocl_half_sin, __spirv_ocl_sin)
HALF_PRECISION(__spirv_ocl_half_cos, __spirv_ocl_cos)
HALF_PRECISION(__spirv_ocl_half_tan, __spirv_ocl_tan)

OVERLOAD TN __spirv_ocl_powr(TN x, TN y);
OVERLOAD TN __spirv_ocl_half_powr(TN x, TN y) { return __spirv_ocl_powr(x, y); }

OVERLOAD TN __spirv_ocl_half_divide(TN x, TN y) {
  const TN quotient = divide_by_any_size(x, y);
  if (!IS(T, DOUBLE))
    return quotient;
  // In icpx's default model AMD's division of doubles gives a NaN for an infinite divisor or quotient.
  return quotient == quotient || y != y ? quotient
                                        : x * with_sign_of(magnitude(y) == (T)INFINITY ? (TN)0 : (TN)INFINITY, y);
}

OVERLOAD TN __spirv_ocl_half_recip(TN x) { return IS(T, DOUBLE) ? __spirv_ocl_half_divide((TN)1, x) : (T)1 / x; }
