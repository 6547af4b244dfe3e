CUDA_MATH_AS_IN_OPENCL(FROM_TARGET)
CUDA_MATH_BEYOND_OPENCL(FROM_TARGET)

FROM_TARGET(BY_TYPE(__imf_atan2f, __imf_atan2), atan2, T)
FROM_TARGET(BY_TYPE(__imf_pownf, __imf_pown), pown, int)
FROM_TARGET(BY_TYPE(__imf_scalbnf, __imf_scalbn), ldexp, int)

FORWARD(BY_TYPE(__imf_ceilf, __imf_ceil), __builtin_elementwise_ceil)
FORWARD(BY_TYPE(__imf_floorf, __imf_floor), __builtin_elementwise_floor)
FORWARD(BY_TYPE(__imf_rintf, __imf_rint), __builtin_elementwise_rint)
FORWARD(BY_TYPE(__imf_truncf, __imf_trunc), __builtin_elementwise_trunc)
FORWARD(BY_TYPE(__imf_copysignf, __imf_copysign), with_sign_of, T)

// clang-format off
GRADES(acos, __imf_acosf_ha, __imf_acos_ha, __imf_acosf_la, __imf_acos_la, __imf_acosf_ep, __imf_acos_ep)
GRADES(acosh, __imf_acoshf_ha, __imf_acosh_ha, __imf_acoshf_la, __imf_acosh_la, __imf_acoshf_ep, __imf_acosh_ep)
GRADES(asin, __imf_asinf_ha, __imf_asin_ha, __imf_asinf_la, __imf_asin_la, __imf_asinf_ep, __imf_asin_ep)
GRADES(asinh, __imf_asinhf_ha, __imf_asinh_ha, __imf_asinhf_la, __imf_asinh_la, __imf_asinhf_ep, __imf_asinh_ep)
GRADES(atan, __imf_atanf_ha, __imf_atan_ha, __imf_atanf_la, __imf_atan_la, __imf_atanf_ep, __imf_atan_ep)
GRADES(atanh, __imf_atanhf_ha, __imf_atanh_ha, __imf_atanhf_la, __imf_atanh_la, __imf_atanhf_ep, __imf_atanh_ep)
GRADES(cos, __imf_cosf_ha, __imf_cos_ha, __imf_cosf_la, __imf_cos_la, __imf_cosf_ep, __imf_cos_ep)
GRADES(cosh, __imf_coshf_ha, __imf_cosh_ha, __imf_coshf_la, __imf_cosh_la, __imf_coshf_ep, __imf_cosh_ep)
GRADES(erf, __imf_erff_ha, __imf_erf_ha, __imf_erff_la, __imf_erf_la, __imf_erff_ep, __imf_erf_ep)
GRADES(erfc, __imf_erfcf_ha, __imf_erfc_ha, __imf_erfcf_la, __imf_erfc_la, __imf_erfcf_ep, __imf_erfc_ep)
GRADES(exp, __imf_expf_ha, __imf_exp_ha, __imf_expf_la, __imf_exp_la, __imf_expf_ep, __imf_exp_ep)
GRADES(exp10, __imf_exp10f_ha, __imf_exp10_ha, __imf_exp10f_la, __imf_exp10_la, __imf_exp10f_ep, __imf_exp10_ep)
GRADES(exp2, __imf_exp2f_ha, __imf_exp2_ha, __imf_exp2f_la, __imf_exp2_la, __imf_exp2f_ep, __imf_exp2_ep)
GRADES(expm1, __imf_expm1f_ha, __imf_expm1_ha, __imf_expm1f_la, __imf_expm1_la, __imf_expm1f_ep, __imf_expm1_ep)
GRADES(log, __imf_logf_ha, __imf_log_ha, __imf_logf_la, __imf_log_la, __imf_logf_ep, __imf_log_ep)
GRADES(log10, __imf_log10f_ha, __imf_log10_ha, __imf_log10f_la, __imf_log10_la, __imf_log10f_ep, __imf_log10_ep)
GRADES(log1p, __imf_log1pf_ha, __imf_log1p_ha, __imf_log1pf_la, __imf_log1p_la, __imf_log1pf_ep, __imf_log1p_ep)
GRADES(log2, __imf_log2f_ha, __imf_log2_ha, __imf_log2f_la, __imf_log2_la, __imf_log2f_ep, __imf_log2_ep)
GRADES(sin, __imf_sinf_ha, __imf_sin_ha, __imf_sinf_la, __imf_sin_la, __imf_sinf_ep, __imf_sin_ep)
GRADES(sinh, __imf_sinhf_ha, __imf_sinh_ha, __imf_sinhf_la, __imf_sinh_la, __imf_sinhf_ep, __imf_sinh_ep)
GRADES(tan, __imf_tanf_ha, __imf_tan_ha, __imf_tanf_la, __imf_tan_la, __imf_tanf_ep, __imf_tan_ep)
GRADES(tanh, __imf_tanhf_ha, __imf_tanh_ha, __imf_tanhf_la, __imf_tanh_la, __imf_tanhf_ep, __imf_tanh_ep)
GRADES(atan2, __imf_atan2f_ha, __imf_atan2_ha, __imf_atan2f_la, __imf_atan2_la, __imf_atan2f_ep, __imf_atan2_ep, T)
GRADES(hypot, __imf_hypotf_ha, __imf_hypot_ha, __imf_hypotf_la, __imf_hypot_la, __imf_hypotf_ep, __imf_hypot_ep, T)
GRADES(pow, __imf_powf_ha, __imf_pow_ha, __imf_powf_la, __imf_pow_la, __imf_powf_ep, __imf_pow_ep, T)
// clang-format on

int BY_TYPE(__imf_ilogbf, __imf_ilogb)(T x) { return target_cuda_ilogb(x); }
int BY_TYPE(__imf_isfinitef, __imf_isfinite)(T x) { return __builtin_isfinite(x); }
int BY_TYPE(__imf_isinff, __imf_isinf)(T x) { return __builtin_isinf(x); }
int BY_TYPE(__imf_isnanf, __imf_isnan)(T x) { return __builtin_isnan(x); }
int BY_TYPE(__imf_signbitf, __imf_signbit)(T x) { return BIT_CAST(SIGNED(T), x) < 0; }
T BY_TYPE(__imf_nanf, __imf_nan)(const char *) { return NAN; }

#define LLRINT BY_TYPE(__imf_llrintf, __imf_llrint)
#define LLROUND BY_TYPE(__imf_llroundf, __imf_llround)

long LLRINT(T x) { return target_ieee_convert_Rlong(x, TO_NEAREST_EVEN); }
long LLROUND(T x) { return target_ieee_convert_Rlong(target_cuda_round(x), TOWARD_ZERO); }
long BY_TYPE(__imf_lrintf, __imf_lrint)(T x) { return LLRINT(x); }
long BY_TYPE(__imf_lroundf, __imf_lround)(T x) { return LLROUND(x); }

T BY_TYPE(__imf_jnf, __imf_jn)(int order, T x) { return target_cuda_jn(order, x); }
T BY_TYPE(__imf_ynf, __imf_yn)(int order, T x) { return target_cuda_yn(order, x); }
T BY_TYPE(__imf_normf, __imf_norm)(int count, const T *values) { return target_cuda_norm(count, values); }
T BY_TYPE(__imf_rnormf, __imf_rnorm)(int count, const T *values) { return target_cuda_rnorm(count, values); }
T BY_TYPE(__imf_norm3df, __imf_norm3d)(T x, T y, T z) { return target_cuda_norm3d(x, y, z); }
T BY_TYPE(__imf_rnorm3df, __imf_rnorm3d)(T x, T y, T z) { return target_cuda_rnorm3d(x, y, z); }
T BY_TYPE(__imf_norm4df, __imf_norm4d)(T x, T y, T z, T w) { return target_cuda_norm4d(x, y, z, w); }
T BY_TYPE(__imf_rnorm4df, __imf_rnorm4d)(T x, T y, T z, T w) { return target_cuda_rnorm4d(x, y, z, w); }

OVERLOAD T __spirv_ocl_frexp(T x, int *exponent);
OVERLOAD T __spirv_ocl_modf(T x, T *whole);

T BY_TYPE(__imf_frexpf, __imf_frexp)(T x, int *exponent) { return __spirv_ocl_frexp(x, exponent); }
T BY_TYPE(__imf_modff, __imf_modf)(T x, T *whole) { return __spirv_ocl_modf(x, whole); }
T BY_TYPE(__imf_remquof, __imf_remquo)(T x, T y, int *quotient) { return target_cuda_remquo(x, y, quotient); }
void BY_TYPE(__imf_sincospif, __imf_sincospi)(T x, T *sine, T *cosine) { target_cuda_sincospi(x, sine, cosine); }

#define SINCOS BY_TYPE(__imf_sincosf, __imf_sincos)

void SINCOS(T x, T *sine, T *cosine) {
  T private_cosine;
  *sine = target_sincos(x, &private_cosine);
  *cosine = private_cosine;
}

void BY_TYPE(__imf_sincosf_ha, __imf_sincos_ha)(T x, T *sine, T *cosine) {
  double wide_cosine;
  *sine = target_sincos((double)x, &wide_cosine);
  *cosine = wide_cosine;
}

void BY_TYPE(__imf_sincosf_la, __imf_sincos_la)(T x, T *sine, T *cosine) { SINCOS(x, sine, cosine); }
void BY_TYPE(__imf_sincosf_ep, __imf_sincos_ep)(T x, T *sine, T *cosine) { SINCOS(x, sine, cosine); }
