#include "libspirv/target/math_forwarded.inc"
#include "libspirv/target/math_particular.inc"
#include "libspirv/target/math_relaxed.inc"

#if N > 1
OVERLOAD VECTOR(int, N) __spirv_ocl_ilogb(TN x) {
  return (VECTOR(int, N))(__spirv_ocl_ilogb(LOW(x)), __spirv_ocl_ilogb(HIGH(x)));
}
#endif

// SPIR-V's integers have no sign, so this is the same exponent.
OVERLOAD TN __spirv_ocl_ldexp(TN x, VECTOR(uint, N) exponent) { return __spirv_ocl_ldexp(x, CONVERT(int, exponent)); }
