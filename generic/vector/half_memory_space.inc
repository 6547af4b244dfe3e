#if IS(T, FLOAT) && N == 1
OVERLOAD float __spirv_ocl_vload_half(size_t offset, const SPACE half *p) { return LOAD_HALVES(offset, p); }
#elif IS(T, FLOAT)
OVERLOAD TN RETURNING(__spirv_ocl_vload_halfn, TN)(size_t offset, const SPACE half *p) {
  return CONVERT(float, LOAD_HALVES(offset, p));
}

OVERLOAD TN RETURNING(__spirv_ocl_vloada_halfn, TN)(size_t offset, const SPACE half *p) {
  return CONVERT(float, ((const SPACE VECTOR(half, N) *)p)[offset]);
}
#endif

#ifdef STORE_HALVES
#define STORE_ROUNDED BY_WIDTH(__spirv_ocl_vstore_half_r, __spirv_ocl_vstore_halfn_r)
#define STORE_ALIGNED_ROUNDED BY_WIDTH(__spirv_ocl_vstorea_half_r, __spirv_ocl_vstorea_halfn_r)

OVERLOAD void STORE_ROUNDED(TN x, size_t offset, SPACE half *p, uint mode) {
  STORE_HALVES(to_half(x, mode), offset, p);
}

// The fourth half after a vector of three is not to be written.
OVERLOAD void STORE_ALIGNED_ROUNDED(TN x, size_t offset, SPACE half *p, uint mode) {
  if (N == 3)
    STORE_HALVES(to_half(x, mode), 0, p + offset * 4);
  else
    ((SPACE VECTOR(half, N) *)p)[offset] = to_half(x, mode);
}

OVERLOAD void BY_WIDTH(__spirv_ocl_vstore_half, __spirv_ocl_vstore_halfn)(TN x, size_t offset, SPACE half *p) {
  STORE_ROUNDED(x, offset, p, TO_NEAREST_EVEN);
}

OVERLOAD void BY_WIDTH(__spirv_ocl_vstorea_half, __spirv_ocl_vstorea_halfn)(TN x, size_t offset, SPACE half *p) {
  STORE_ALIGNED_ROUNDED(x, offset, p, TO_NEAREST_EVEN);
}
#endif
