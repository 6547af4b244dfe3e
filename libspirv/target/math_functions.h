// The scalar math builtins that a target supplies. A row has the builtin, the name that the vendors know it by, and the type of
// its second argument if it has one. Whoever uses a table passes it a macro to apply to each row.

#pragma once

// clang-format off

// libdevice and OCML both have these, and get them right. A row here is all that such a function needs.
#define FORWARDED_MATH(row) \
  row(__spirv_ocl_acos, acos) \
  row(__spirv_ocl_asin, asin) \
  row(__spirv_ocl_erfc, erfc) \
  row(__spirv_ocl_lgamma, lgamma) \
  row(__spirv_ocl_logb, logb) \
  row(__spirv_ocl_round, round) \
  row(__spirv_ocl_fmod, fmod, T) \
  row(__spirv_ocl_remainder, remainder, T) \
  row(__spirv_ocl_ldexp, ldexp, int)

// A target defines these in a way of its own, for one type at least. For float, generic/math has the last six, since it is
// shorter than both vendors.
#define PARTICULAR_MATH(row) \
  row(__spirv_ocl_acospi, acospi) \
  row(__spirv_ocl_asinpi, asinpi) \
  row(__spirv_ocl_atan, atan) \
  row(__spirv_ocl_atanpi, atanpi) \
  row(__spirv_ocl_exp, exp) \
  row(__spirv_ocl_exp10, exp10) \
  row(__spirv_ocl_exp2, exp2) \
  row(__spirv_ocl_expm1, expm1) \
  row(__spirv_ocl_log, log) \
  row(__spirv_ocl_log10, log10) \
  row(__spirv_ocl_log1p, log1p) \
  row(__spirv_ocl_log2, log2) \
  row(__spirv_ocl_rsqrt, rsqrt) \
  row(__spirv_ocl_sqrt, sqrt) \
  row(__spirv_ocl_tan, tan) \
  row(__spirv_ocl_tanpi, tanpi) \
  row(__spirv_ocl_tgamma, tgamma) \
  row(__spirv_ocl_atan2pi, atan2pi, T) \
  row(__spirv_ocl_hypot, hypot, T) \
  row(__spirv_ocl_cos, cos) \
  row(__spirv_ocl_erf, erf) \
  row(__spirv_ocl_sin, sin) \
  row(__spirv_ocl_atan2, atan2, T) \
  row(__spirv_ocl_pow, pow, T) \
  row(__spirv_ocl_powr, powr, T)

// Fast math approximates these. A target defines the exact function as target_NAME, and generic/math the builtin.
#define RELAXED_MATH(row) \
  row(__spirv_ocl_acosh, acosh) \
  row(__spirv_ocl_asinh, asinh) \
  row(__spirv_ocl_atanh, atanh) \
  row(__spirv_ocl_cbrt, cbrt) \
  row(__spirv_ocl_cosh, cosh) \
  row(__spirv_ocl_cospi, cospi) \
  row(__spirv_ocl_sinh, sinh) \
  row(__spirv_ocl_sinpi, sinpi) \
  row(__spirv_ocl_tanh, tanh) \
  row(__spirv_ocl_pown, pown, int) \
  row(__spirv_ocl_rootn, rootn, int)

// clang-format on
