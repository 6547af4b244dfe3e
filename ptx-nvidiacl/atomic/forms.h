// The forms of ld, st and atom. Asm takes its qualifiers only as literal text, so these macros choose among copies of
// one statement, by `p`, `scope` and `order`. Its text is an opcode from here, the space, and the caller's `rest`:
//
//     atom.acquire.gpu   .global   .min.s32 %[d], [%[a]], %[b];
//
// After `rest` come the statement's result and inputs. The address is %[a].

#pragma once

#include "libspirv/target/barrier.h"
#include "libspirv/target/pointer.h"
#include "ptx-nvidiacl/printf/unsupported.h"
#include "ptx-nvidiacl/reflect.h"

static inline void fence_before(spirv_scope scope, ordering order) {
  if (sm_at_least(70) ? order == SEQ_CST : order & RELEASE)
    target_fence(scope, SEQ_CST);
}

static inline void fence_after(spirv_scope scope, ordering order) {
  if (!sm_at_least(70))
    target_fence(scope, order & ACQUIRE);
}

// Before sm_60 every atom has the scope of the device.
static inline void require_scope(spirv_scope scope, const void *p) {
  static const global char message[] = "an atomic update of system scope needs sm_60";
  if (!sm_at_least(60))
    if (scope == SCOPE_SYSTEM && !target_is_local(p))
      unsupported(message);
}

// clang-format off

// ptxas has shorter and faster instructions for a known space, and the back end nearly always knows the pointer's origin.
#define IN_SPACE(opcode, rest, result, ...) do {                                                                       \
  if (target_is_local(p))                                                                                              \
    __asm__ volatile(opcode ".shared" rest : result : [a] "l"((ulong)(size_t)(local T *)p), ##__VA_ARGS__ : "memory"); \
  else                                                                                                                 \
    __asm__ volatile(opcode ".global" rest : result : [a] "l"((global T *)p), ##__VA_ARGS__ : "memory");               \
} while (0)

// PTX has no scope narrower than the work-group.
#define BY_SCOPE(system, device, group, ...) do {                                                                      \
  if (scope == SCOPE_SYSTEM)      IN_SPACE(system, __VA_ARGS__);                                                       \
  else if (scope == SCOPE_DEVICE) IN_SPACE(device, __VA_ARGS__);                                                       \
  else                            IN_SPACE(group, __VA_ARGS__);                                                        \
} while (0)

// ld.volatile: PTX 1.1. The others: PTX 6.0, sm_70
#define LD(...) do {                                                                                                   \
  if (!sm_at_least(70))     IN_SPACE("ld.volatile", __VA_ARGS__);                                                      \
  else if (order & ACQUIRE) BY_SCOPE("ld.acquire.sys", "ld.acquire.gpu", "ld.acquire.cta", __VA_ARGS__);               \
  else                      BY_SCOPE("ld.relaxed.sys", "ld.relaxed.gpu", "ld.relaxed.cta", __VA_ARGS__);               \
} while (0)

// st.volatile: PTX 1.1. The others: PTX 6.0, sm_70
#define ST(...) do {                                                                                                   \
  if (!sm_at_least(70))                          IN_SPACE("st.volatile", __VA_ARGS__);                                 \
  else if (order == RELEASE || order == ACQ_REL) BY_SCOPE("st.release.sys", "st.release.gpu", "st.release.cta", __VA_ARGS__); \
  else                                           BY_SCOPE("st.relaxed.sys", "st.relaxed.gpu", "st.relaxed.cta", __VA_ARGS__); \
} while (0)

// A scope: PTX 5.0, sm_60. An ordering: PTX 6.0, sm_70. The last row is also seq_cst's, after its fence.
#define ATOM(...) do {                                                                                                 \
  require_scope(scope, p);                                                                                             \
  fence_before(scope, order);                                                                                          \
  if (!sm_at_least(60))      IN_SPACE("atom", __VA_ARGS__);                                                            \
  else if (!sm_at_least(70)) BY_SCOPE("atom.sys",         "atom.gpu",         "atom.cta",         __VA_ARGS__);        \
  else if (order == RELAXED) BY_SCOPE("atom.relaxed.sys", "atom.relaxed.gpu", "atom.relaxed.cta", __VA_ARGS__);        \
  else if (order == RELEASE) BY_SCOPE("atom.release.sys", "atom.release.gpu", "atom.release.cta", __VA_ARGS__);        \
  else if (order == ACQ_REL) BY_SCOPE("atom.acq_rel.sys", "atom.acq_rel.gpu", "atom.acq_rel.cta", __VA_ARGS__);        \
  else                       BY_SCOPE("atom.acquire.sys", "atom.acquire.gpu", "atom.acquire.cta", __VA_ARGS__);        \
  fence_after(scope, order);                                                                                           \
} while (0)

// clang-format on
