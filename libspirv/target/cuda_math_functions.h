// The functions of CUDA's math library that have one or two arguments, in the form of math_functions.h. A target defines each
// as target_cuda_NAME.

#pragma once

// clang-format off

// Our builtins of the same names are as accurate.
#define CUDA_MATH_AS_IN_OPENCL(row) \
  row(BY_TYPE(__imf_acosf, __imf_acos), acos) \
  row(BY_TYPE(__imf_acoshf, __imf_acosh), acosh) \
  row(BY_TYPE(__imf_asinf, __imf_asin), asin) \
  row(BY_TYPE(__imf_asinhf, __imf_asinh), asinh) \
  row(BY_TYPE(__imf_atanf, __imf_atan), atan) \
  row(BY_TYPE(__imf_atanhf, __imf_atanh), atanh) \
  row(BY_TYPE(__imf_cbrtf, __imf_cbrt), cbrt) \
  row(BY_TYPE(__imf_cosf, __imf_cos), cos) \
  row(BY_TYPE(__imf_coshf, __imf_cosh), cosh) \
  row(BY_TYPE(__imf_cospif, __imf_cospi), cospi) \
  row(BY_TYPE(__imf_erff, __imf_erf), erf) \
  row(BY_TYPE(__imf_exp10f, __imf_exp10), exp10) \
  row(BY_TYPE(__imf_exp2f, __imf_exp2), exp2) \
  row(BY_TYPE(__imf_expm1f, __imf_expm1), expm1) \
  row(BY_TYPE(__imf_lgammaf, __imf_lgamma), lgamma) \
  row(BY_TYPE(__imf_logf, __imf_log), log) \
  row(BY_TYPE(__imf_log10f, __imf_log10), log10) \
  row(BY_TYPE(__imf_log1pf, __imf_log1p), log1p) \
  row(BY_TYPE(__imf_log2f, __imf_log2), log2) \
  row(BY_TYPE(__imf_logbf, __imf_logb), logb) \
  row(BY_TYPE(__imf_roundf, __imf_round), round) \
  row(BY_TYPE(__imf_rsqrtf, __imf_rsqrt), rsqrt) \
  row(BY_TYPE(__imf_sinf, __imf_sin), sin) \
  row(BY_TYPE(__imf_sinhf, __imf_sinh), sinh) \
  row(BY_TYPE(__imf_sinpif, __imf_sinpi), sinpi) \
  row(BY_TYPE(__imf_tanf, __imf_tan), tan) \
  row(BY_TYPE(__imf_tanhf, __imf_tanh), tanh) \
  row(BY_TYPE(__imf_fdimf, __imf_fdim), fdim, T) \
  row(BY_TYPE(__imf_fmodf, __imf_fmod), fmod, T) \
  row(BY_TYPE(__imf_hypotf, __imf_hypot), hypot, T) \
  row(BY_TYPE(__imf_nextafterf, __imf_nextafter), nextafter, T) \
  row(BY_TYPE(__imf_powf, __imf_pow), pow, T) \
  row(BY_TYPE(__imf_remainderf, __imf_remainder), remainder, T) \
  row(BY_TYPE(__imf_ldexpf, __imf_ldexp), ldexp, int)

// OpenCL lacks these, or allows a larger error.
#define CUDA_MATH_BEYOND_OPENCL(row) \
  row(BY_TYPE(__imf_i0f, __imf_i0), cyl_bessel_i0) \
  row(BY_TYPE(__imf_i1f, __imf_i1), cyl_bessel_i1) \
  row(BY_TYPE(__imf_erfcf, __imf_erfc), erfc) \
  row(BY_TYPE(__imf_erfcinvf, __imf_erfcinv), erfcinv) \
  row(BY_TYPE(__imf_erfcxf, __imf_erfcx), erfcx) \
  row(BY_TYPE(__imf_erfinvf, __imf_erfinv), erfinv) \
  row(BY_TYPE(__imf_expf, __imf_exp), exp) \
  row(BY_TYPE(__imf_j0f, __imf_j0), j0) \
  row(BY_TYPE(__imf_j1f, __imf_j1), j1) \
  row(BY_TYPE(__imf_cdfnormf, __imf_cdfnorm), normcdf) \
  row(BY_TYPE(__imf_cdfnorminvf, __imf_cdfnorminv), normcdfinv) \
  row(BY_TYPE(__imf_rcbrtf, __imf_rcbrt), rcbrt) \
  row(BY_TYPE(__imf_tgammaf, __imf_tgamma), tgamma) \
  row(BY_TYPE(__imf_y0f, __imf_y0), y0) \
  row(BY_TYPE(__imf_y1f, __imf_y1), y1) \
  row(BY_TYPE(__imf_rhypotf, __imf_rhypot), rhypot, T)

// clang-format on
