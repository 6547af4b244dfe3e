// The length and the direction of a vector, whose square may not fit its type.

// A vector of infinite length points along its infinite elements.
static OVERLOAD TN infinite_part(TN p) { return magnitude(p) == (T)INFINITY ? with_sign_of((TN)1, p) : p * (T)0; }

#if IS(T, HALF)
OVERLOAD float __spirv_Dot(VECTOR(float, N) p, VECTOR(float, N) q);

static OVERLOAD float square_of(TN p) { return __spirv_Dot(CONVERT(float, p), CONVERT(float, p)); }

OVERLOAD T __spirv_ocl_length(TN p) { return target_fast_sqrt(square_of(p)); }

OVERLOAD TN __spirv_ocl_normalize(TN p) {
  if (square_of(p) == INFINITY)
    p = infinite_part(p);
  const float square = square_of(p);
  return square == 0 ? p : CONVERT(half, CONVERT(float, p) * target_fast_rsqrt(square));
}

#else
// A square below TINY has lost bits. GROW and SHRINK bring the square of any vector that needs them into range.
#if IS(T, FLOAT)
#define TINY 0x1p-100f
#define GROW 0x1p100f
#define SHRINK 0x1p-66f
#else
#define TINY 0x1p-900
#define GROW 0x1p600
#define SHRINK 0x1p-514
#endif

OVERLOAD T __spirv_ocl_length(TN p) {
  const T square = __spirv_Dot(p, p);
  const bool is_tiny = square < TINY, is_huge = square == (T)INFINITY;
  p *= is_tiny ? GROW : is_huge ? SHRINK : 1;
  return __spirv_ocl_sqrt(__spirv_Dot(p, p)) * (is_tiny ? 1 / GROW : is_huge ? 1 / SHRINK : 1);
}

OVERLOAD TN __spirv_ocl_normalize(TN p) {
  T square = __spirv_Dot(p, p);
  if (square < TINY || square == (T)INFINITY) {
    p *= square < TINY ? GROW : SHRINK;
    if (__spirv_Dot(p, p) == (T)INFINITY)
      p = infinite_part(p);
    square = greater(__spirv_Dot(p, p), SMALLEST_NORMAL(T));
  }
  return p * __spirv_ocl_rsqrt(square);
}

#undef TINY
#undef GROW
#undef SHRINK
#endif
