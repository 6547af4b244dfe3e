FORWARDED_MATH(FROM_OCML)

FROM_OCML(__spirv_ocl_acospi, acospi)
FROM_OCML(__spirv_ocl_asinpi, asinpi)
FROM_OCML(__spirv_ocl_exp, exp)
FROM_OCML(__spirv_ocl_exp2, exp2)
FROM_OCML(__spirv_ocl_exp10, exp10)
FROM_OCML(__spirv_ocl_log, log)
FROM_OCML(__spirv_ocl_log2, log2)
FROM_OCML(__spirv_ocl_log10, log10)
FROM_OCML(__spirv_ocl_sqrt, sqrt)
FROM_OCML(target_acosh, acosh)
FROM_OCML(target_asinh, asinh)
FROM_OCML(target_atanh, atanh)
FROM_OCML(target_cosh, cosh)
FROM_OCML(__spirv_ocl_hypot, hypot, T)
FROM_OCML(target_pown, pown, int)
FROM_OCML(target_rootn, rootn, int)

__attribute__((const)) int OCML(ilogb, T)(T);
T OCML(frexp, T)(T, __private int *), OCML(sincos, T)(T, __private T *), OCML(remquo, T)(T, T, __private int *);

OVERLOAD int __spirv_ocl_ilogb(T x) { return OCML(ilogb, T)(x); }
OVERLOAD T target_frexp(T x, __private int *exponent) { return OCML(frexp, T)(x, exponent); }
OVERLOAD T target_sincos(T x, __private T *cosine) { return OCML(sincos, T)(x, cosine); }
OVERLOAD T target_remquo(T x, T y, __private int *quotient) { return OCML(remquo, T)(x, y, quotient); }

// generic/math has these for float.
#if !IS(T, FLOAT)
FROM_OCML(__spirv_ocl_cos, cos)
FROM_OCML(__spirv_ocl_erf, erf)
FROM_OCML(__spirv_ocl_sin, sin)
FROM_OCML(__spirv_ocl_pow, pow, T)
FROM_OCML(__spirv_ocl_powr, powr, T)
#endif

// double.cl has these for double.
#if !IS(T, DOUBLE)
FROM_OCML(__spirv_ocl_atan, atan)
FROM_OCML(target_cbrt, cbrt)
#endif

// OCML gets the rest wrong for some type: a zero has the wrong sign, but where a comment says more.
// Workaround: ocml-zeros.

__attribute__((const)) T OCML(expm1, T)(T), OCML(log1p, T)(T), OCML(sinh, T)(T), OCML(tanh, T)(T);

OVERLOAD T __spirv_ocl_expm1(T x) { return with_sign_of(OCML(expm1, T)(x), x); }
OVERLOAD T target_sinh(T x) { return IS(T, HALF) ? with_sign_of(OCML(sinh, T)(x), x) : OCML(sinh, T)(x); }
#if !IS(T, FLOAT)
OVERLOAD T target_tanh(T x) { return IS(T, HALF) ? with_sign_of(OCML(tanh, T)(x), x) : OCML(tanh, T)(x); }
#endif

#if IS(T, HALF)
OVERLOAD half __spirv_ocl_log1p(half x) { return OCML(log1p, half)(x); }

// OCML computes these in half. Its atan2 is a little over 2 ULP off, and the others much more where halves are flushed.
// Workaround: ocml-half.
OVERLOAD half __spirv_ocl_atan2(half y, half x) { return __spirv_ocl_atan2((float)y, (float)x); }
OVERLOAD half __spirv_ocl_atan2pi(half y, half x) { return __spirv_ocl_atan2pi((float)y, (float)x); }
OVERLOAD half __spirv_ocl_atanpi(half x) { return __spirv_ocl_atanpi((float)x); }
OVERLOAD half target_cospi(half x) { return target_cospi((float)x); }
OVERLOAD half target_sinpi(half x) { return target_sinpi((float)x); }
OVERLOAD half __spirv_ocl_tan(half x) { return fast_divide(__spirv_ocl_sin((float)x), __spirv_ocl_cos((float)x)); }
OVERLOAD half __spirv_ocl_tanpi(half x) { return __spirv_ocl_tanpi((float)x); }

// OCML's rounds twice, unless the back end joins the two steps into this instruction.
// Workaround: ocml-rsqrt.
half v_rsq_f16(half x) __asm__("llvm.amdgcn.rsq.f16");
OVERLOAD half __spirv_ocl_rsqrt(half x) { return v_rsq_f16(x); }
#else
FROM_OCML(__spirv_ocl_rsqrt, rsqrt)
FROM_OCML(__spirv_ocl_tan, tan)

__attribute__((const)) T OCML(cospi, T)(T), OCML(sinpi, T)(T);

OVERLOAD T target_cospi(T x) { return OCML(cospi, T)(x) + 0; }

OVERLOAD T target_sinpi(T x) {
  const T sine = OCML(sinpi, T)(x);
  return sine == 0 ? with_sign_of((T)0, x) : sine;
}
#endif

#if IS(T, FLOAT)
FROM_OCML(__spirv_ocl_atanpi, atanpi)
FROM_OCML(__spirv_ocl_tanpi, tanpi)
FROM_OCML(__spirv_ocl_atan2pi, atan2pi, T)
#endif
