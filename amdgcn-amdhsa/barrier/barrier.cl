#include "amdgcn-amdhsa/printf/failure.h"
#include "libspirv/target/barrier.h"

// 500 for version 5 of the code object.
extern const constant int __oclc_ABI_version;

// The builtin takes only constants.
#define FENCE_IN(scope_name)                                                                                           \
  (order == ACQUIRE   ? __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, scope_name)                                           \
   : order == RELEASE ? __builtin_amdgcn_fence(__ATOMIC_RELEASE, scope_name)                                           \
   : order == ACQ_REL ? __builtin_amdgcn_fence(__ATOMIC_ACQ_REL, scope_name)                                           \
                      : __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, scope_name))

void target_fence(spirv_scope scope, ordering order) {
  if (order == RELAXED)
    return;
  if (scope == SCOPE_SYSTEM)
    FENCE_IN("");
  else if (scope == SCOPE_DEVICE)
    FENCE_IN("agent");
  else if (scope == SCOPE_WORKGROUP)
    FENCE_IN("workgroup");
  else if (scope == SCOPE_SUBGROUP)
    FENCE_IN("wavefront");
  else
    FENCE_IN("singlethread");
}

void target_sync_group(void) {
  target_fence(SCOPE_WORKGROUP, RELEASE);
  __builtin_amdgcn_s_barrier();
  target_fence(SCOPE_WORKGROUP, ACQUIRE);
}

static __attribute__((noinline, noreturn, cold)) void refuse_ordinary_launch(void) {
  static const global char message[] = "libspirv: " NOT_COOPERATIVE "\n";
  const part parts[] = {text(message)};
  FAIL(parts);
}

// OCKL's own barrier has an instruction on which the back end for gfx12 crashes, unless it is folded away. And ROCm's
// branches differ in where its counter is, in the structure that HIP fills for each cooperative launch. But all have a
// 64-bit number of resident work-items at one place. Its high word is zero, and OCKL returns only the low.
// Workarounds: ockl-grid-barrier, moving-counter.
global uint *target_launch_counter(void) {
  enum { HIGH_WORD_OF_WORK_ITEMS = 7 };
  const constant ulong *implicit_arguments = (const constant ulong *)__builtin_amdgcn_implicitarg_ptr();
  global uint *structure = (global uint *)implicit_arguments[__oclc_ABI_version < 500 ? 6 : 11];
  if (!structure)
    refuse_ordinary_launch();
  return structure + HIGH_WORD_OF_WORK_ITEMS;
}

void target_pause(void) { __builtin_amdgcn_s_sleep(1); }
