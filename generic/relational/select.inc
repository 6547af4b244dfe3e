// As in OpenCL C's own ?:, a scalar condition is true if it is not zero, and an element if its top bit is set.
OVERLOAD TN __spirv_ocl_select(TN if_false, TN if_true, SIGNED_TN condition) { return condition ? if_true : if_false; }

OVERLOAD TN __spirv_ocl_select(TN if_false, TN if_true, UNSIGNED_TN condition) {
  return __spirv_ocl_select(if_false, if_true, BIT_CAST(SIGNED_TN, condition));
}

OVERLOAD TN __spirv_ocl_bitselect(TN if_clear, TN if_set, TN selector) {
  const UNSIGNED_TN mask = BIT_CAST(UNSIGNED_TN, selector);
  const UNSIGNED_TN bits = (BIT_CAST(UNSIGNED_TN, if_clear) & ~mask) | (BIT_CAST(UNSIGNED_TN, if_set) & mask);
  return BIT_CAST(TN, bits);
}

#if IS(T, CHAR) && N > 1
OVERLOAD bool __spirv_Any(TN x) { return __builtin_reduce_or(x) < 0; }
OVERLOAD bool __spirv_All(TN x) { return __builtin_reduce_and(x) < 0; }
#endif
