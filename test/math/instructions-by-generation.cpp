// An instruction is used from the first GPU that the PTX ISA gives it to. Values cannot show that, as the other way is right too.
//
// REQUIRES: nvidia
// RUN: %{compile-nvidia} -march=sm_72 %s | not grep -E 'tanh.approx|ex2.approx.f16|bf16|relu|cp.async'
// RUN: %{compile-nvidia} -march=sm_75 %s | FileCheck %s --implicit-check-not='{{bf16|relu|cp.async}}'
// RUN: %{compile-nvidia} -march=sm_80 %s | FileCheck %s --check-prefixes=CHECK,SM80

#include "test/Inputs/builtins.h"

using half = _Float16;
struct ocl_event;

float __clc_native_tanh(float);
half __clc_native_tanh(half), __clc_native_exp2(half), __clc_fma_relu(half, half, half);
unsigned short __clc_fma(unsigned short, unsigned short, unsigned short);
unsigned __clc_fmin(unsigned, unsigned);
ocl_event *copy(int, LOCAL int *, const GLOBAL int *, unsigned long, unsigned long,
                ocl_event *) __asm__("_Z22__spirv_GroupAsyncCopyiPU3AS3iPU3AS1Kimm9ocl_event");
void wait(int, int, ocl_event **) __asm__("_Z23__spirv_GroupWaitEventsiiP9ocl_event");

// CHECK-DAG: tanh.approx.f32
// CHECK-DAG: tanh.approx.f16
// CHECK-DAG: ex2.approx.f16
// SM80-DAG:  fma.rn.relu.f16
// SM80-DAG:  fma.rn.bf16 {{%}}
// SM80-DAG:  min.bf16x2
KERNEL arithmetic(GLOBAL float *f, GLOBAL half *h, GLOBAL unsigned short *b, GLOBAL unsigned *pairs) {
  *f = __clc_native_tanh(*f);
  *h = __clc_fma_relu(__clc_native_tanh(h[0]), __clc_native_exp2(h[1]), h[2]);
  *b = __clc_fma(b[0], b[1], b[2]);
  *pairs = __clc_fmin(pairs[0], pairs[1]);
}

// SM80: cp.async.ca.shared.global
// SM80: cp.async.wait_all
KERNEL copying(LOCAL int *to, GLOBAL int *from) {
  ocl_event *event = copy(Workgroup, to, from, 64, 1, nullptr);
  wait(Workgroup, 1, &event);
}
