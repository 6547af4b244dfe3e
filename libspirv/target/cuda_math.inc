CUDA_MATH_AS_IN_OPENCL(DECLARE_CUDA)
CUDA_MATH_BEYOND_OPENCL(DECLARE_CUDA)

// Each does what the CUDA Math API says of the function of that name. pown raises to a whole power.
OVERLOAD int target_cuda_ilogb(T x);
OVERLOAD T target_cuda_atan2(T y, T x);
OVERLOAD T target_cuda_pown(T x, int n);
OVERLOAD T target_cuda_jn(int order, T x);
OVERLOAD T target_cuda_yn(int order, T x);
OVERLOAD T target_cuda_norm3d(T x, T y, T z);
OVERLOAD T target_cuda_rnorm3d(T x, T y, T z);
OVERLOAD T target_cuda_norm4d(T x, T y, T z, T w);
OVERLOAD T target_cuda_rnorm4d(T x, T y, T z, T w);
OVERLOAD T target_cuda_norm(int count, const T *values);
OVERLOAD T target_cuda_rnorm(int count, const T *values);
OVERLOAD T target_cuda_remquo(T x, T y, int *quotient);
OVERLOAD void target_cuda_sincospi(T x, T *sine, T *cosine);
