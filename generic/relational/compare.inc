// For a vector, true is -1.
#if N == 1
#define TRUTH bool
#else
#define TRUTH VECTOR(char, N)
#endif

OVERLOAD TRUTH __spirv_FOrdEqual(TN x, TN y) { return CONVERT(char, x == y); }
OVERLOAD TRUTH __spirv_FOrdNotEqual(TN x, TN y) { return CONVERT(char, x<y || x> y); }
OVERLOAD TRUTH __spirv_FOrdLessThan(TN x, TN y) { return CONVERT(char, x < y); }
OVERLOAD TRUTH __spirv_FOrdLessThanEqual(TN x, TN y) { return CONVERT(char, x <= y); }
OVERLOAD TRUTH __spirv_FOrdGreaterThan(TN x, TN y) { return CONVERT(char, x > y); }
OVERLOAD TRUTH __spirv_FOrdGreaterThanEqual(TN x, TN y) { return CONVERT(char, x >= y); }
OVERLOAD TRUTH __spirv_FUnordEqual(TN x, TN y) { return CONVERT(char, !(x < y || x > y)); }
OVERLOAD TRUTH __spirv_FUnordNotEqual(TN x, TN y) { return CONVERT(char, x != y); }
OVERLOAD TRUTH __spirv_FUnordLessThan(TN x, TN y) { return CONVERT(char, !(x >= y)); }
OVERLOAD TRUTH __spirv_FUnordLessThanEqual(TN x, TN y) { return CONVERT(char, !(x > y)); }
OVERLOAD TRUTH __spirv_FUnordGreaterThan(TN x, TN y) { return CONVERT(char, !(x <= y)); }
OVERLOAD TRUTH __spirv_FUnordGreaterThanEqual(TN x, TN y) { return CONVERT(char, !(x < y)); }
OVERLOAD TRUTH __spirv_LessOrGreater(TN x, TN y) { return CONVERT(char, x<y || x> y); }
OVERLOAD TRUTH __spirv_Ordered(TN x, TN y) { return CONVERT(char, x == x && y == y); }
OVERLOAD TRUTH __spirv_Unordered(TN x, TN y) { return CONVERT(char, x != x || y != y); }

OVERLOAD TRUTH __spirv_IsNan(TN x) { return CONVERT(char, x != x); }
OVERLOAD TRUTH __spirv_IsInf(TN x) { return CONVERT(char, magnitude(x) == (T)INFINITY); }
OVERLOAD TRUTH __spirv_IsFinite(TN x) { return CONVERT(char, magnitude(x) < (T)INFINITY); }
OVERLOAD TRUTH __spirv_SignBitSet(TN x) { return CONVERT(char, BIT_CAST(SIGNED_TN, x) < (SIGNED_TN)0); }

OVERLOAD TRUTH __spirv_IsNormal(TN x) {
#if N == 1
  return __builtin_isnormal(x);
#else
  return CONVERT(char, magnitude(x) >= SMALLEST_NORMAL(T) && magnitude(x) < (T)INFINITY);
#endif
}

#undef TRUTH
