// Arithmetic is neither merged nor reordered across this. LLVM's own fence fails for a value that all lanes share.
// Workaround: uniform-fence.
static inline OVERLOAD T sealed(T x) {
  __asm__("" : "+v"(x));
  return x;
}

static inline OVERLOAD bool is_subnormal(T x) {
  return __builtin_isfpclass(x, __FPCLASS_POSSUBNORMAL | __FPCLASS_NEGSUBNORMAL);
}

// Where a subnormal would be flushed, it becomes the smallest normal number of its sign.
static inline OVERLOAD T unflushable(T x) {
  return !keeps_subnormals(x) && is_subnormal(x) ? with_sign_of(SMALLEST_NORMAL(T), x) : x;
}

static inline OVERLOAD T whole_number(T x, rounding mode) {
  return mode == UPWARD        ? __builtin_elementwise_ceil(unflushable(x))
         : mode == DOWNWARD    ? __builtin_elementwise_floor(unflushable(x))
         : mode == TOWARD_ZERO ? __builtin_elementwise_trunc(x)
                               : __builtin_elementwise_rint(x);
}
