#if IS(T, SIGNED_INTEGERS)
#define EXTRACT __spirv_BitFieldSExtract
#else
#define EXTRACT __spirv_BitFieldUExtract
#endif

#if IS(T, FLOATS)
OVERLOAD TN __spirv_ocl_fmod(TN x, TN y);
OVERLOAD TN __spirv_FRem(TN x, TN y) { return __spirv_ocl_fmod(x, y); }

#elif N > 1
SPLIT(__spirv_BitReverse)

OVERLOAD TN __spirv_BitFieldInsert(TN base, TN field, uint offset, uint count) {
  return (TN)(__spirv_BitFieldInsert(LOW(base), LOW(field), offset, count),
              __spirv_BitFieldInsert(HIGH(base), HIGH(field), offset, count));
}

OVERLOAD TN EXTRACT(TN base, uint offset, uint count) {
  return (TN)(EXTRACT(LOW(base), offset, count), EXTRACT(HIGH(base), offset, count));
}

#else
OVERLOAD T __spirv_BitReverse(T x) { return __builtin_bitreverse64(x) >> (64 - 8 * sizeof x); }

// A field may be empty, or all of a T, and a shift by all of its bits would be one by none.
OVERLOAD T __spirv_BitFieldInsert(T base, T field, uint offset, uint count) {
  const UNSIGNED(T) ones = HIGHEST(UNSIGNED(T)), mask = count == 0 ? 0 : ones >> (BITS(T) - count) << offset;
  return (base & ~mask) | ((UNSIGNED(T))field << offset & mask);
}

OVERLOAD T EXTRACT(T base, uint offset, uint count) {
  return count == 0 ? 0 : (T)((UNSIGNED(T))base << (BITS(T) - offset - count)) >> (BITS(T) - count);
}
#endif

#undef EXTRACT
