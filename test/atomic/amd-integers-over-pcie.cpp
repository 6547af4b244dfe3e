// PCIe carries only addition, exchange and compare-exchange. The expected instructions are those of LLVM 22's back end
// for an atomicrmw that says nothing about its memory. safe-on-shared-memory.cpp has the flags that say more, which only icpx has.
//
// REQUIRES: amd
// DEFINE: %{check} = FileCheck %s --implicit-check-not='{{_atomic_|[[:space:]]ds_}}' --check-prefixes
// RUN: %{compile-amd} %{gfx900} %s | %{check}=CHECK,LOOP
// RUN: %{compile-amd} %{gfx90a} %s | %{check}=CHECK,LOOP
// RUN: %{compile-amd} %{gfx942} %s | %{check}=CHECK,CACHE
// RUN: %{compile-amd} %{gfx1030} %s | %{check}=CHECK,LOOP
// RUN: %{compile-amd} %{gfx1100} %s | %{check}=CHECK,LOOP
// RUN: %{compile-amd} %{gfx1201} %s | %{check}=CHECK,CACHE

#include "test/Inputs/builtins.h"

#define DECLARE(name, T) T name(GLOBAL T *, int, int, T), name(LOCAL T *, int, int, T);
DECLARE(__spirv_AtomicAnd, int)
DECLARE(__spirv_AtomicOr, long)
DECLARE(__spirv_AtomicXor, int)
DECLARE(__spirv_AtomicSMin, int)
DECLARE(__spirv_AtomicUMax, unsigned long)
DECLARE(__spirv_AtomicISub, int)
DECLARE(__spirv_AtomicExchange, int)

#define UPDATE_FIVE_WAYS(SPACE, scope)                                                                                 \
  p += 8 * __gpu_thread_id_x();                                                                                        \
  __spirv_AtomicAnd(p, scope, Relaxed, 5);                                                                             \
  __spirv_AtomicOr((SPACE long *)p + 1, scope, Relaxed, 5L);                                                           \
  __spirv_AtomicXor(p + 1, scope, Relaxed, 5);                                                                         \
  __spirv_AtomicSMin(p + 4, scope, Relaxed, 5);                                                                        \
  __spirv_AtomicUMax((SPACE unsigned long *)p + 3, scope, Relaxed, 5UL)

// CHECK-LABEL:   {{^}}of_system:
// CHECK-COUNT-5: global_atomic_cmpswap
KERNEL of_system(GLOBAL int *p) { UPDATE_FIVE_WAYS(GLOBAL, System); }

// CHECK-LABEL:   {{^}}of_device:
// LOOP-COUNT-5:  global_atomic_cmpswap
// CACHE-COUNT-5: global_atomic_{{and|or|xor|s?min|u?max}}
KERNEL of_device(GLOBAL int *p) { UPDATE_FIVE_WAYS(GLOBAL, Device); }

// CHECK-LABEL:   {{^}}in_local_memory:
// CHECK-COUNT-5: ds_{{and|or|xor|min|max}}
KERNEL in_local_memory(LOCAL int *p) { UPDATE_FIVE_WAYS(LOCAL, System); }

// CHECK-LABEL: {{^}}carried:
// CHECK:       global_atomic_add
// CHECK:       global_atomic_swap
KERNEL carried(GLOBAL int *p) {
  p += 2 * __gpu_thread_id_x();
  p[1] = __spirv_AtomicExchange(p, System, Relaxed, __spirv_AtomicISub(p, System, Relaxed, p[1]));
}
