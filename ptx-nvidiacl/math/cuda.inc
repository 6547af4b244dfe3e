CUDA_MATH_AS_IN_OPENCL(FROM_LIBDEVICE)
CUDA_MATH_BEYOND_OPENCL(FROM_LIBDEVICE)

OF_VALUES(int, ilogb, (T x), x)
OF_VALUES(T, yn, (int order, T x), order, x)
OF_VALUES(T, norm3d, (T x, T y, T z), x, y, z)
OF_VALUES(T, rnorm3d, (T x, T y, T z), x, y, z)
OF_VALUES(T, norm4d, (T x, T y, T z, T w), x, y, z, w)
OF_VALUES(T, rnorm4d, (T x, T y, T z, T w), x, y, z, w)
OF_POINTERS(T, norm, (int count, const T *values), count, values)
OF_POINTERS(T, rnorm, (int count, const T *values), count, values)
OF_POINTERS(T, remquo, (T x, T y, int *quotient), x, y, quotient)
OF_POINTERS(void, sincospi, (T x, T *sine, T *cosine), x, sine, cosine)

__attribute__((const)) T LIBDEVICE(jn)(int order, T x);

// libdevice's recurrence overflows for an x near zero, where the result is all but zero too.
// Workaround: libdevice-jn.
OVERLOAD T target_cuda_jn(int order, T x) {
  const T value = LIBDEVICE(jn)(order, x);
  return order >= 0 && x == x && value != value ? 0 : value;
}

OVERLOAD T target_cuda_pown(T x, int n) { return target_pown(x, n); }

// In icpx's default model, libdevice's of floats is zero for an x above 2^126.
OVERLOAD T target_cuda_atan2(T y, T x) { return __spirv_ocl_atan2(y, x); }
