// Under icpx's default model too, a double becomes a half without the float between that would round it twice. The
// simulator cannot show that, since it is the back end's doing.
//
// REQUIRES: amd
// RUN: %{compile-amd} %{gfx90a} -funsafe-math-optimizations %s | FileCheck %s --implicit-check-not=v_cvt_f32_f64
// CHECK: {{^}}narrow:

#include "test/Inputs/builtins.h"

using half = _Float16;
using half2 = half __attribute__((ext_vector_type(2)));
using double2 = double __attribute__((ext_vector_type(2)));

half __spirv_FConvert_Rhalf(double), __spirv_FConvert_Rhalf_rte(double);
half2 __spirv_FConvert_Rhalf2_rte(double2);
void __spirv_ocl_vstore_half(double, unsigned long, GLOBAL half *);
void __spirv_ocl_vstore_halfn(double2, unsigned long, GLOBAL half *);

KERNEL narrow(GLOBAL half *out, GLOBAL half2 *pair, const GLOBAL double2 *in) {
  out[0] = __spirv_FConvert_Rhalf(in[0].x);
  out[1] = __spirv_FConvert_Rhalf_rte(in[0].y);
  *pair = __spirv_FConvert_Rhalf2_rte(in[1]);
  __spirv_ocl_vstore_half(in[2].x, 2, out);
  __spirv_ocl_vstore_halfn(in[3], 2, out);
}
