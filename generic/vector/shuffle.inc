// Only the bits of an index that can name an element count. A subscript that varies would need the stack.
static OVERLOAD T pick(TN x, UNSIGNED(T) index) {
#if N == 2
  return index & 1 ? x.hi : x.lo;
#else
  return pick(index & N / 2 ? x.hi : x.lo, index);
#endif
}

static OVERLOAD T pick(TN x, TN y, UNSIGNED(T) index) { return pick(index & N ? y : x, index); }

#define MASK(width) VECTOR(UNSIGNED(T), width)

OVERLOAD VECTOR(T, 2) __spirv_ocl_shuffle(TN x, MASK(2) mask) {
  return (VECTOR(T, 2))(pick(x, mask.lo), pick(x, mask.hi));
}

OVERLOAD VECTOR(T, 2) __spirv_ocl_shuffle2(TN x, TN y, MASK(2) mask) {
  return (VECTOR(T, 2))(pick(x, y, mask.lo), pick(x, y, mask.hi));
}

#define BY_HALVES(width)                                                                                               \
  OVERLOAD VECTOR(T, width) __spirv_ocl_shuffle(TN x, MASK(width) mask) {                                              \
    return (VECTOR(T, width))(__spirv_ocl_shuffle(x, mask.lo), __spirv_ocl_shuffle(x, mask.hi));                       \
  }                                                                                                                    \
  OVERLOAD VECTOR(T, width) __spirv_ocl_shuffle2(TN x, TN y, MASK(width) mask) {                                       \
    return (VECTOR(T, width))(__spirv_ocl_shuffle2(x, y, mask.lo), __spirv_ocl_shuffle2(x, y, mask.hi));               \
  }

BY_HALVES(4)
BY_HALVES(8)
BY_HALVES(16)
