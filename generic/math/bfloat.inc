#if N == 2 && IS(T, USHORT)
static OVERLOAD TN compute(bfloat_operation operation, TN x, TN y, TN z) {
  return as_ushort2(compute(operation, as_uint(x), as_uint(y), as_uint(z)));
}
#elif N > 1
static OVERLOAD TN compute(bfloat_operation operation, TN x, TN y, TN z) {
  return (TN)(compute(operation, LOW(x), LOW(y), LOW(z)), compute(operation, HIGH(x), HIGH(y), HIGH(z)));
}
#endif

OVERLOAD TN __clc_fabs(TN x) { return x & (T)0x7FFF7FFF; }
OVERLOAD TN __clc_fmin(TN x, TN y) { return compute(BFLOAT_MIN, x, y, y); }
OVERLOAD TN __clc_fmax(TN x, TN y) { return compute(BFLOAT_MAX, x, y, y); }
OVERLOAD TN __clc_fma(TN x, TN y, TN z) { return compute(BFLOAT_FMA, x, y, z); }
OVERLOAD TN __clc_fma_relu(TN x, TN y, TN z) { return compute(BFLOAT_FMA_RELU, x, y, z); }
