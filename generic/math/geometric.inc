// Adding to -0 changes nothing, so the first product is a plain multiplication.
static OVERLOAD T add_products(TN p, TN q, T sum) {
#if N == 1
  return multiply_add(p, q, sum);
#else
  return add_products(HIGH(p), HIGH(q), add_products(LOW(p), LOW(q), sum));
#endif
}

#if N > 1
OVERLOAD T __spirv_Dot(TN p, TN q) { return add_products(p, q, (T)-0.0); }
OVERLOAD TN __spirv_VectorTimesScalar(TN p, T factor) { return p * factor; }
#endif

#if N == 3
OVERLOAD TN __spirv_ocl_cross(TN p, TN q) { return multiply_add(p.yzx, q.zxy, -p.zxy * q.yzx); }
#elif N == 4
OVERLOAD TN __spirv_ocl_cross(TN p, TN q) { return (TN)(__spirv_ocl_cross(p.xyz, q.xyz), 0); }
#endif

#if N == 1
OVERLOAD T __spirv_ocl_length(T p) { return magnitude(p); }
OVERLOAD T __spirv_ocl_normalize(T p) { return magnitude(p) > 0 ? with_sign_of((T)1, p) : p; }
#elif N <= 4
#include "generic/math/length.inc"
#endif

#if N <= 4
OVERLOAD T __spirv_ocl_distance(TN p, TN q) { return __spirv_ocl_length(p - q); }
#endif

#if N <= 4 && IS(T, FLOAT)
OVERLOAD T __spirv_ocl_fast_length(TN p) {
#if N == 1
  return magnitude(p);
#else
  return target_fast_sqrt(__spirv_Dot(p, p));
#endif
}

OVERLOAD T __spirv_ocl_fast_distance(TN p, TN q) { return __spirv_ocl_fast_length(p - q); }

OVERLOAD TN __spirv_ocl_fast_normalize(TN p) {
#if N == 1
  return __spirv_ocl_normalize(p);
#else
  const T square = __spirv_Dot(p, p);
  if (square >= SMALLEST_NORMAL(T))
    p *= target_fast_rsqrt(square);
  return p;
#endif
}
#endif
