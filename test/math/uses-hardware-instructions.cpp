// The hardware's instructions are used, the user's flags reach them, and math is pure.
//
// REQUIRES: nvidia, amd
// RUN: %{compile-nvidia} -march=sm_80 %s | FileCheck %s --check-prefixes=CHECK,PTX -DFTZ= --implicit-check-not=lg2
// RUN: %{compile-nvidia} -march=sm_80 -mllvm -nvvm-reflect-add=__CUDA_FTZ=1 -fdenormal-fp-math=preserve-sign %s | FileCheck %s --check-prefixes=CHECK,PTX -DFTZ=.ftz
// RUN: %{compile-amd} %{gfx1100} %s | FileCheck %s --check-prefixes=CHECK,AMD,SUBNORMAL --implicit-check-not=v_log
// RUN: %{compile-amd} %{gfx1100} -fdenormal-fp-math=preserve-sign %s | FileCheck %s --check-prefixes=CHECK,AMD --implicit-check-not=v_ldexp

#include "test/Inputs/builtins.h"

using half = _Float16;
using half2 = half __attribute__((ext_vector_type(2)));

float __spirv_ocl_exp2(float), __spirv_ocl_native_log2(float), __spirv_ocl_native_sqrt(float);
half2 __spirv_ocl_fma(half2, half2, half2);
half __spirv_FConvert_Rhalf_rtz(float);
int __spirv_ConvertFToS_Rint_rtp(float), __spirv_ocl_s_mul24(int, int);
void __spirv_ocl_prefetch(const GLOBAL float *, unsigned long);

// CHECK-LABEL: {{^[^/;]*}}flushing{{[(:]}}
// PTX-DAG:       ex2.approx[[FTZ]].f32
// PTX-DAG:       cvt.rpi[[FTZ]].s32.f32
// AMD:           v_exp_f32
// SUBNORMAL:     v_ldexp_f32
KERNEL flushing(GLOBAL float *x, GLOBAL int *n) {
  x[0] = __spirv_ocl_exp2(x[0]);
  *n = __spirv_ConvertFToS_Rint_rtp(x[1]);
}

// CHECK-LABEL: {{^[^/;]*}}packed{{[(:]}}
// PTX: fma.rn[[FTZ]].f16x2
// AMD: v_pk_fma_f16
KERNEL packed(GLOBAL half2 *x) { x[0] = __spirv_ocl_fma(x[1], x[2], x[3]); }

// CHECK-LABEL: {{^[^/;]*}}toward_zero{{[(:]}}
// PTX: cvt.rz.f16.f32
// AMD: v_cvt_pk_rtz_f16_f32
KERNEL toward_zero(GLOBAL half *out, float x) { *out = __spirv_FConvert_Rhalf_rtz(x); }

// CHECK-LABEL: {{^[^/;]*}}short_product{{[(:]}}
// PTX: mul.lo.s32
// AMD: v_mul_i32_i24
KERNEL short_product(GLOBAL int *x, int y) { x[__gpu_thread_id_x()] = __spirv_ocl_s_mul24(x[__gpu_thread_id_x()], y); }

// The floats fill two cache lines of 128 bytes.
// CHECK-LABEL: {{^[^/;]*}}prefetching{{[(:]}}
// PTX-COUNT-2: prefetch.global.L2
// PTX-NOT: prefetch.global
KERNEL prefetching(GLOBAL float *x) { __spirv_ocl_prefetch(x, 64); }

// CHECK-LABEL: {{^[^/;]*}}is_pure{{[(:]}}
// PTX:       sqrt.approx[[FTZ]].f32
// AMD:       v_sqrt_f32
// CHECK-NOT: sqrt
KERNEL is_pure(GLOBAL float *out, float x) {
  __spirv_ocl_native_log2(x);
  out[0] = __spirv_ocl_native_sqrt(x);
  __gpu_sync_threads();
  out[1] = __spirv_ocl_native_sqrt(x);
}
