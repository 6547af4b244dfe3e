// CUDA's math of halves.

#include "generic/math/sine.h"
#include "libspirv/target/math.h"

#define T half
#define N 1

FORWARD(__imf_ceilf16, __builtin_elementwise_ceil)
FORWARD(__imf_floorf16, __builtin_elementwise_floor)
FORWARD(__imf_rintf16, __builtin_elementwise_rint)
FORWARD(__imf_truncf16, __builtin_elementwise_trunc)
FORWARD(__imf_invf16, target_normal_recip)
FORWARD(__imf_rsqrtf16, __spirv_ocl_rsqrt)
FORWARD(__imf_sqrtf16, __spirv_ocl_sqrt)
FORWARD(__imf_cosf16, cosine_of_half)
FORWARD(__imf_sinf16, sine_of_half)
FORWARD(__imf_exp10f16, __spirv_ocl_exp10)
FORWARD(__imf_exp2f16, __spirv_ocl_exp2)
FORWARD(__imf_log10f16, __spirv_ocl_log10)
FORWARD(__imf_log2f16, __spirv_ocl_log2)

// The result is rounded once from a float, which serves every grade of accuracy.
FORWARD(__imf_expf16, __spirv_ocl_exp)
FORWARD(__imf_expf16_ha, __spirv_ocl_exp)
FORWARD(__imf_expf16_la, __spirv_ocl_exp)
FORWARD(__imf_expf16_ep, __spirv_ocl_exp)
FORWARD(__imf_logf16, __spirv_ocl_log)
FORWARD(__imf_logf16_ha, __spirv_ocl_log)
FORWARD(__imf_logf16_la, __spirv_ocl_log)
FORWARD(__imf_logf16_ep, __spirv_ocl_log)

half __imf_copysignf16(half x, half sign) { return with_sign_of(x, sign); }
