// CUDA's math over our builtins and OCML.

#include "amdgcn-amdhsa/ocml.h"
#include "libspirv/target/cuda_math.h"

#define FROM_BUILTIN(builtin, name, ...)                                                                               \
  OVERLOAD T __spirv_ocl_##name PARAMETERS(__VA_ARGS__);                                                               \
  OVERLOAD FORWARD(target_cuda_##name, __spirv_ocl_##name, __VA_ARGS__)

__attribute__((const)) double __ocml_erfcx_f64(double), __ocml_i0_f64(double), __ocml_i1_f64(double),
    __ocml_ncdf_f64(double);

#define TYPES (FLOAT | DOUBLE)
#define WIDTHS SCALAR
#define BODY "amdgcn-amdhsa/math/cuda.inc"
#include "libspirv/support/for_each_type.h"

OVERLOAD double target_cuda_exp(double x) { return __spirv_ocl_exp(x); }

// The exponent is split before it is rounded, which the back end leaves out in icpx's default model.
// Workaround: model-reaches-intrinsics.
OVERLOAD float target_cuda_exp(float x) {
  const float within = __builtin_amdgcn_fmed3f(x, -110.0f, 100.0f), whole = __builtin_rintf(within * M_LOG2E_F);
  const float rest = multiply_add(within, (float)(M_LOG2E - M_LOG2E_F), multiply_add(within, M_LOG2E_F, -whole));
  return x != x ? x : target_scale(target_normal_exp2(rest), whole);
}

static double upper_word(double x) { return as_double(as_ulong(x) >> 32 << 32); }

double target_rough_recip(double x) {
  const double inverse =
      __builtin_amdgcn_rcp(magnitude(x) < SMALLEST_NORMAL(double) ? with_sign_of(0.0, x) : upper_word(x));
  return x != x ? NAN : magnitude(inverse) < SMALLEST_NORMAL(double) ? with_sign_of(0.0, x) : upper_word(inverse);
}
