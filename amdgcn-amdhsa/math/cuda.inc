CUDA_MATH_AS_IN_OPENCL(FROM_BUILTIN)

OVERLOAD FORWARD(target_cuda_atan2, __spirv_ocl_atan2, T) FROM_OCML(target_cuda_erfcinv, erfcinv)
    FROM_OCML(target_cuda_erfinv, erfinv) FROM_OCML(target_cuda_j0, j0) FROM_OCML(target_cuda_rcbrt, rcbrt)
        FROM_OCML(target_cuda_y0, y0)

            __attribute__((const)) T OCML(j1, T)(T),
    OCML(ncdfinv, T)(T), OCML(y1, T)(T);

// OCML gets the sign of a zero wrong, and in icpx's default model what it divides by a zero.
// Workaround: ocml-bessel.
OVERLOAD T target_cuda_j1(T x) { return x == 0 ? x : OCML(j1, T)(x); }
OVERLOAD T target_cuda_normcdfinv(T x) { return x == (T)0.5 ? 0 : OCML(ncdfinv, T)(x); }
OVERLOAD T target_cuda_y1(T x) { return x == 0 ? -INFINITY : OCML(y1, T)(x); }

// These end with an exp, which for a float is approximate in icpx's default model. So they are computed as doubles.
OVERLOAD T target_cuda_normcdf(T x) { return __ocml_ncdf_f64(x); }
OVERLOAD T target_cuda_erfc(T x) { return __spirv_ocl_erfc((double)x); }
OVERLOAD T target_cuda_tgamma(T x) { return __spirv_ocl_tgamma((double)x); }
OVERLOAD T target_cuda_pown(T x, int n) { return target_pown((double)x, n); }
OVERLOAD T target_cuda_cyl_bessel_i0(T x) { return __ocml_i0_f64(x); }
OVERLOAD T target_cuda_cyl_bessel_i1(T x) { return with_sign_of((T)__ocml_i1_f64(magnitude(x)), x); }
OVERLOAD T target_cuda_erfcx(T x) { return x == INFINITY ? 0 : __ocml_erfcx_f64(x); }

OVERLOAD int target_cuda_ilogb(T x) { return x != x ? INT_MIN : __spirv_ocl_ilogb(x); }

OVERLOAD T target_cuda_remquo(T x, T y, int *quotient) {
  int own;
  const T rest = target_remquo(x, y, &own);
  *quotient = own;
  return rest;
}

OVERLOAD void target_cuda_sincospi(T x, T *sine, T *cosine) {
  *sine = target_sinpi(x);
  *cosine = target_cospi(x);
}

// Scaled by a power of two, the sum of squares is in range. An infinity counts for more than a NaN.
static OVERLOAD T norm(int count, const T *values, bool is_inverse) {
  T largest = 0, sum = 0;
  for (int index = 0; index < count; ++index)
    largest = greater(largest, magnitude(values[index]));
  int exponent;
  target_frexp(largest, &exponent);
  for (int index = 0; index < count; ++index) {
    const T scaled = __spirv_ocl_ldexp(values[index], -exponent);
    sum = multiply_add(scaled, scaled, sum);
  }
  if (largest == INFINITY)
    return is_inverse ? 0 : largest;
  return __spirv_ocl_ldexp(is_inverse ? __spirv_ocl_rsqrt(sum) : __spirv_ocl_sqrt(sum),
                           is_inverse ? -exponent : exponent);
}

OVERLOAD T target_cuda_norm(int count, const T *values) { return norm(count, values, false); }
OVERLOAD T target_cuda_rnorm(int count, const T *values) { return norm(count, values, true); }
OVERLOAD T target_cuda_rhypot(T x, T y) { return norm(2, (T[]){x, y}, true); }
OVERLOAD T target_cuda_norm3d(T x, T y, T z) { return norm(3, (T[]){x, y, z}, false); }
OVERLOAD T target_cuda_rnorm3d(T x, T y, T z) { return norm(3, (T[]){x, y, z}, true); }
OVERLOAD T target_cuda_norm4d(T x, T y, T z, T w) { return norm(4, (T[]){x, y, z, w}, false); }
OVERLOAD T target_cuda_rnorm4d(T x, T y, T z, T w) { return norm(4, (T[]){x, y, z, w}, true); }

// Both kinds of Bessel function obey f(n + 1) = 2 n / x f(n) - f(n - 1).
static OVERLOAD T upward_recurrence(int order, T x, T before, T value) {
  const T twice_inverse = __builtin_isinf(x) ? 0 : divide_by_any_size((T)2, x);
  for (int n = 1; n < order && __builtin_isfinite(value); ++n) {
    const T next = multiply_add(n * twice_inverse, value, -before);
    before = value;
    value = next;
  }
  return order == 0 ? before : value;
}

OVERLOAD T target_cuda_yn(int order, T x) {
  if (order < 0)
    return NAN;
  return x >= 0 && x < SMALLEST_NORMAL(T) && order > 0
             ? -INFINITY
             : upward_recurrence(order, x, target_cuda_y0(x), target_cuda_y1(x));
}

// Upward the first kind is stable only while the order is below x. Beyond that its ratios are found downward, from an
// order so high that the first does not matter, and multiplied.
OVERLOAD T target_cuda_jn(int order, T x) {
  if (order < 0)
    return NAN;
  if (order < 2 || !(magnitude(x) < order))
    return upward_recurrence(order, x, target_cuda_j0(x), target_cuda_j1(x));
  const int stable = magnitude(x);
  T ratio = 0, product = upward_recurrence(stable, x, target_cuda_j0(x), target_cuda_j1(x));
  for (long n = order + 16 + (long)(8 * target_fast_sqrt(order)); n > stable; --n) {
    ratio = x / multiply_add(-x, ratio, (T)(2 * n));
    if (n <= order)
      product *= ratio;
  }
  return product;
}
