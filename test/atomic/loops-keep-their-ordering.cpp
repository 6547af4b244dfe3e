// The loops that the library builds of atomics have the orderings that were asked for.
//
// REQUIRES: nvidia, amd
// RUN: %{compile-nvidia} -march=sm_60 %s | FileCheck %s --check-prefixes=CHECK,SM60
// RUN: %{compile-nvidia} -march=sm_70 %s | FileCheck %s --check-prefixes=CHECK,SM70
// RUN: %{compile-amd} %{gfx90a} -S -emit-llvm %s | FileCheck %s --check-prefixes=CHECK,AMD

#include "test/Inputs/builtins.h"

float __spirv_AtomicFMaxEXT(GLOBAL float *, int, int, float);
int __spirv_AtomicSMax(GLOBAL int *, int, int, int);

// One that would change nothing still releases, so no test comes between the load and the exchange.
// CHECK-LABEL: {{^(define|.visible).*}}releasing_maximum
// SM60:      ld.volatile
// SM60-NOT:  bra
// SM60:      membar.sys
// SM60-NOT:  bra
// SM60:      atom.sys.global.cas
// SM70:      ld.relaxed.sys
// SM70-NOT:  bra
// SM70:      atom.release.sys.global.cas
// AMD:       load atomic {{.*}} monotonic
// AMD-NOT:   br i1
// AMD:       cmpxchg ptr {{.*}} release monotonic
KERNEL releasing_maximum(GLOBAL int *p) {
#ifdef __NVPTX__
  __spirv_AtomicFMaxEXT(reinterpret_cast<GLOBAL float *>(p), System, Release, 3);
#else
  __spirv_AtomicSMax(p, System, Release, 3);
#endif
}

// CHECK-LABEL: {{^(define|.visible).*}}root_barrier
// SM60:      membar.gl
// SM60:      atom.gpu.global.add
// SM60:      ld.volatile
// SM60:      membar.gl
// SM70:      atom.release.gpu.global.add
// SM70:      ld.acquire.gpu
// AMD:       atomicrmw add {{.*}} syncscope("agent") release
// AMD:       load atomic {{.*}} syncscope("agent") acquire
KERNEL root_barrier() { __spirv_ControlBarrier(Device, Device, SeqCst); }
