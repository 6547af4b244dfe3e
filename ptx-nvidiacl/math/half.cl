// The functions of half that do not go through libdevice's float. An approximate instruction is precise enough for a
// half, and may flush, since no half is a subnormal float.

#include "libspirv/target/math.h"
#include "ptx-nvidiacl/reflect.h"

// op.approx.ftz.f32 d, a; PTX 1.4
#define APPROXIMATE(op, x)                                                                                             \
  ({                                                                                                                   \
    float result;                                                                                                      \
    __asm__(op ".approx.ftz.f32 %0, %1;" : "=f"(result) : "f"((float)(x)));                                            \
    result;                                                                                                            \
  })

OVERLOAD half __spirv_ocl_exp2(half x) { return APPROXIMATE("ex2", x); }
OVERLOAD half __spirv_ocl_exp(half x) { return APPROXIMATE("ex2", x * M_LOG2E_F); }
OVERLOAD half __spirv_ocl_exp10(half x) { return APPROXIMATE("ex2", x * (float)(M_LN10 / M_LN2)); }
OVERLOAD half __spirv_ocl_log2(half x) { return APPROXIMATE("lg2", x); }
OVERLOAD half __spirv_ocl_log(half x) { return APPROXIMATE("lg2", x) * M_LN2_F; }
OVERLOAD half __spirv_ocl_log10(half x) { return APPROXIMATE("lg2", x) * (float)(M_LN2 / M_LN10); }
OVERLOAD half __spirv_ocl_sqrt(half x) { return APPROXIMATE("sqrt", x); }
OVERLOAD half __spirv_ocl_rsqrt(half x) { return APPROXIMATE("rsqrt", x); }

OVERLOAD half2 __spirv_ocl_fma(half2 x, half2 y, half2 z);

// fma.rn.relu.type d, a, b, c; PTX 7.0, sm_80
OVERLOAD half2 __clc_fma_relu(half2 x, half2 y, half2 z) {
  if (!sm_at_least(80)) {
    const half2 sum = __spirv_ocl_fma(x, y, z);
    return sum <= 0 ? (half2)0 : sum;
  }
  uint bits;
  __asm__("fma.rn.relu.f16x2 %0, %1, %2, %3;" : "=r"(bits) : "r"(as_uint(x)), "r"(as_uint(y)), "r"(as_uint(z)));
  return as_half2(bits);
}

OVERLOAD half __clc_fma_relu(half x, half y, half z) { return __clc_fma_relu((half2)x, (half2)y, (half2)z).x; }

#define TYPES HALF
#define WIDTHS (VECTORS & ~WIDTH(2))
#define BODY "ptx-nvidiacl/math/half.inc"
#include "libspirv/support/for_each_type.h"
