FORWARDED_MATH(DECLARE_BUILTIN)
PARTICULAR_MATH(DECLARE_BUILTIN)
RELAXED_MATH(DECLARE_BUILTIN)
RELAXED_MATH(DECLARE_EXACT)

// The builtin itself, which has another result than the tables allow.
OVERLOAD int __spirv_ocl_ilogb(T x);

// The builtins of these names, with their second result in private memory.
OVERLOAD T target_frexp(T x, __private int *exponent);
OVERLOAD T target_sincos(T x, __private T *cosine);
OVERLOAD T target_remquo(T x, T y, __private int *quotient);
