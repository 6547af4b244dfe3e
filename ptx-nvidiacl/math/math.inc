FORWARDED_MATH(FROM_LIBDEVICE)

FROM_LIBDEVICE(__spirv_ocl_atan, atan)
FROM_LIBDEVICE(__spirv_ocl_expm1, expm1)
FROM_LIBDEVICE(__spirv_ocl_log1p, log1p)
FROM_LIBDEVICE(__spirv_ocl_tan, tan)
FROM_LIBDEVICE(__spirv_ocl_tgamma, tgamma)
FROM_LIBDEVICE(target_acosh, acosh)
FROM_LIBDEVICE(target_asinh, asinh)
FROM_LIBDEVICE(target_atanh, atanh)
FROM_LIBDEVICE(target_cbrt, cbrt)
FROM_LIBDEVICE(target_cosh, cosh)
FROM_LIBDEVICE(target_cospi, cospi)
FROM_LIBDEVICE(target_sinh, sinh)
FROM_LIBDEVICE(target_sinpi, sinpi)
FROM_LIBDEVICE(target_tanh, tanh)

// generic/math has these for float.
#if IS(T, DOUBLE)
FROM_LIBDEVICE(__spirv_ocl_cos, cos)
FROM_LIBDEVICE(__spirv_ocl_erf, erf)
FROM_LIBDEVICE(__spirv_ocl_sin, sin)
FROM_LIBDEVICE(__spirv_ocl_atan2, atan2, T)
FROM_LIBDEVICE(__spirv_ocl_pow, pow, T)
#elif IS(T, HALF)
OVERLOAD T __spirv_ocl_cos(T x) { return __spirv_ocl_cos(widened(x)); }
OVERLOAD T __spirv_ocl_erf(T x) { return __spirv_ocl_erf(widened(x)); }
OVERLOAD T __spirv_ocl_sin(T x) { return __spirv_ocl_sin(widened(x)); }
OVERLOAD T __spirv_ocl_atan2(T y, T x) { return __spirv_ocl_atan2(widened(y), widened(x)); }
OVERLOAD T __spirv_ocl_powr(T x, T y) { return __spirv_ocl_powr(widened(x), widened(y)); }
FROM_LIBDEVICE(__spirv_ocl_pow, pow, T)
#endif

// half.cl has shorter ways to these.
#if !IS(T, HALF)
FROM_LIBDEVICE(__spirv_ocl_exp, exp)
FROM_LIBDEVICE(__spirv_ocl_exp2, exp2)
FROM_LIBDEVICE(__spirv_ocl_exp10, exp10)
FROM_LIBDEVICE(__spirv_ocl_log, log)
FROM_LIBDEVICE(__spirv_ocl_log2, log2)
FROM_LIBDEVICE(__spirv_ocl_log10, log10)
FROM_LIBDEVICE(__spirv_ocl_rsqrt, rsqrt)
FROM_LIBDEVICE(__spirv_ocl_sqrt, sqrt)
#endif

__attribute__((const)) int LIBDEVICE(ilogb)(WORK);
WORK LIBDEVICE(frexp)(WORK, int *);
void LIBDEVICE(sincos)(WORK, WORK *, WORK *), LIBDEVICE(sincospi)(WORK, WORK *, WORK *);

OVERLOAD int __spirv_ocl_ilogb(T x) { return LIBDEVICE(ilogb)(x); }
OVERLOAD T target_frexp(T x, __private int *exponent) { return LIBDEVICE(frexp)(x, exponent); }

OVERLOAD T target_sincos(T x, __private T *cosine) {
  WORK sine, wide_cosine;
  LIBDEVICE(sincos)(x, &sine, &wide_cosine);
  *cosine = wide_cosine;
  return sine;
}

#if IS(T, DOUBLE)
__attribute__((const)) double __nv_hypot(double, double);

// libdevice's root can round up past the largest double. It is never longer than both sides together.
// Workaround: libdevice-hypot.
OVERLOAD T __spirv_ocl_hypot(T x, T y) {
  const T root = __nv_hypot(x, y), sides = magnitude(x) + magnitude(y);
  return sides < root ? sides : root;
}
#else
FROM_LIBDEVICE(__spirv_ocl_hypot, hypot, T)
#endif

// libdevice lacks the rest.

OVERLOAD T __spirv_ocl_acospi(T x) { return LIBDEVICE(acos)(x) * (WORK)M_1_PI; }
OVERLOAD T __spirv_ocl_asinpi(T x) { return LIBDEVICE(asin)(x) * (WORK)M_1_PI; }
OVERLOAD T __spirv_ocl_atanpi(T x) { return LIBDEVICE(atan)(x) * (WORK)M_1_PI; }
OVERLOAD T __spirv_ocl_atan2pi(T y, T x) { return __spirv_ocl_atan2(widened(y), widened(x)) * (WORK)M_1_PI; }

OVERLOAD T __spirv_ocl_tanpi(T x) {
  WORK sine, cosine;
  LIBDEVICE(sincospi)(x, &sine, &cosine);
  return sine / cosine;
}

#if IS(T, DOUBLE)
// As exp(y * log(x)) would be, where pow gives 1 or a power of a negative number.
OVERLOAD T __spirv_ocl_powr(T x, T y) {
  const T log_kind = x == 1 ? 0 : x == 0 || x == INFINITY ? INFINITY : x > 0 ? 1 : NAN;
  return __builtin_isnan(log_kind * y) ? NAN : __nv_pow(magnitude(x), y);
}
#endif

OVERLOAD T target_pown(T x, int n) {
#if IS(T, DOUBLE)
  return __nv_pow(x, n);
#else
  // A float may not hold the low bits of n. If they matter, the base is so near 1 that one term of a series will do.
  const float base = magnitude(x), lost = (float)(n & 0xFF) - ((float)n - (float)(n & ~0xFF));
  float power = __nv_powf(base, n);
  if (IS(T, FLOAT) && magnitude(base - 1) < 0x1p-10f)
    power *= multiply_add(lost, base - 1, 1.0f);
  return n & 1 ? with_sign_of(power, (float)x) : power;
#endif
}

OVERLOAD T target_rootn(T x, int n) {
  const WORK base = magnitude(x), inverse = 1 / (WORK)n;
  WORK root = LIBDEVICE(pow)(base, inverse);
#if !IS(T, HALF)
  // What rounding took from the inverse counts log(x) times, for which the exponent of x is close enough.
  int exponent;
  LIBDEVICE(frexp)(base, &exponent);
  root *= multiply_add(multiply_add(-inverse, (T)n, (T)1) * inverse, exponent * (T)M_LN2, (T)1);
#endif
  return n & 1 ? with_sign_of(root, (WORK)x) : n == 0 || x < 0 ? NAN : root;
}

// libdevice's remquo gives three bits of the quotient, and OpenCL asks for seven. Every step here is exact.
// Workaround: libdevice-remquo.
OVERLOAD T target_remquo(T x, T y, __private int *quotient) {
  const WORK divisor = magnitude(y);
  WORK rest = LIBDEVICE(fmod)(magnitude(x), divisor * 128);
  int count = 0;
#pragma nounroll
  for (int step = 64; step != 0; step /= 2)
    if (rest >= divisor * step) {
      rest -= divisor * step;
      count += step;
    }
  if (rest > divisor - rest || (rest == divisor - rest && count % 2 != 0)) {
    rest -= divisor;
    ++count;
  }
  *quotient = (x < 0) != (y < 0) ? -(count % 128) : count % 128;
  return rest * with_sign_of((WORK)1, (WORK)x);
}
