// The approximate instructions. Like CUDA's intrinsics, they flush subnormals only if the user has asked for that.

#include "libspirv/target/math.h"
#include "ptx-nvidiacl/reflect.h"

__attribute__((const)) float __nv_exp2f(float), __nv_fast_log2f(float), __nv_fast_sinf(float), __nv_fast_cosf(float),
    __nv_rsqrtf(float);

float target_fast_exp2(float x) { return __nv_exp2f(x); }
float target_fast_log2(float x) { return __nv_fast_log2f(x); }
float target_fast_sin(float x) { return __nv_fast_sinf(x); }
float target_fast_cos(float x) { return __nv_fast_cosf(x); }
float target_fast_rsqrt(float x) { return __nv_rsqrtf(x); }

// {rcp,sqrt}.approx{.ftz}.f32 d, a; PTX 1.4
#define APPROXIMATE_IN_PLACE(op, x)                                                                                    \
  do {                                                                                                                 \
    if (flushes_to_zero())                                                                                             \
      __asm__(op ".approx.ftz.f32 %0, %1;" : "=f"(x) : "f"(x));                                                        \
    else                                                                                                               \
      __asm__(op ".approx.f32 %0, %1;" : "=f"(x) : "f"(x));                                                            \
  } while (0)

float target_fast_recip(float x) {
  APPROXIMATE_IN_PLACE("rcp", x);
  return x;
}

float target_fast_sqrt(float x) {
  APPROXIMATE_IN_PLACE("sqrt", x);
  return x;
}

// {ex2,rcp}.approx.ftz.f32 d, a; PTX 1.4
float target_normal_exp2(float x) {
  __asm__("ex2.approx.ftz.f32 %0, %1;" : "=f"(x) : "f"(x));
  return x;
}

float target_normal_recip(float x) {
  __asm__("rcp.approx.ftz.f32 %0, %1;" : "=f"(x) : "f"(x));
  return x;
}

// tanh.approx.type d, a; PTX 7.0, sm_75
bool target_try_fast_tanh(float *x) {
  if (!sm_at_least(75))
    return false;
  __asm__("tanh.approx.f32 %0, %1;" : "=f"(*x) : "f"(*x));
  return true;
}

OVERLOAD float __clc_native_tanh(float x) { return target_try_fast_tanh(&x) ? x : __spirv_ocl_tanh(x); }

OVERLOAD half __clc_native_tanh(half x) {
  if (!sm_at_least(75))
    return __spirv_ocl_tanh(x);
  ushort bits;
  __asm__("tanh.approx.f16 %0, %1;" : "=h"(bits) : "h"(as_ushort(x)));
  return as_half(bits);
}

// ex2.approx.f16 d, a; PTX 7.0, sm_75. The hardware has no packed form of either: ptxas makes two of f16x2.
OVERLOAD half __clc_native_exp2(half x) {
  if (!sm_at_least(75))
    return __spirv_ocl_exp2(x);
  ushort bits;
  __asm__("ex2.approx.f16 %0, %1;" : "=h"(bits) : "h"(as_ushort(x)));
  return as_half(bits);
}

#define TYPES (HALF | FLOAT)
#define WIDTHS VECTORS
#define BODY "ptx-nvidiacl/math/native.inc"
#include "libspirv/support/for_each_type.h"
