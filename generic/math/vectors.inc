#if N == 1
FORWARDED_MATH(FOR_ONE_ELEMENT)
PARTICULAR_MATH(FOR_ONE_ELEMENT)
RELAXED_MATH(FOR_ONE_ELEMENT)
#else
FORWARDED_MATH(FOR_A_VECTOR)
PARTICULAR_MATH(FOR_A_VECTOR)
RELAXED_MATH(FOR_A_VECTOR)

OVERLOAD VECTOR(int, N) __spirv_ocl_ilogb(TN x) {
  return (VECTOR(int, N))(__spirv_ocl_ilogb(LOW(x)), __spirv_ocl_ilogb(HIGH(x)));
}
#endif

// SPIR-V's integers have no sign, so this is the same exponent.
OVERLOAD TN __spirv_ocl_ldexp(TN x, VECTOR(uint, N) exponent) { return __spirv_ocl_ldexp(x, CONVERT(int, exponent)); }
