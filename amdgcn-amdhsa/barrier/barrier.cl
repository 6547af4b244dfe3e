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

bool target_try_sync_group_and_vote(bool, bool *) { return false; }

static __attribute__((noinline, noreturn, cold)) void refuse_ordinary_launch(void) {
  static const global char message[] = "libspirv: " NOT_COOPERATIVE "\n";
  const part parts[] = {text(message)};
  FAIL(parts);
}

// HIP passes a cooperative launch a structure with such a word, in which OCKL counts on the newer GPUs. OCKL's own
// barrier has an instruction for the older ones too, on which the back end for gfx12 crashes unless it is folded away.
global uint *target_launch_counter(void) {
  enum { COUNTER = 8 };
  const constant ulong *implicit_arguments = (const constant ulong *)__builtin_amdgcn_implicitarg_ptr();
  global uint *structure = (global uint *)implicit_arguments[__oclc_ABI_version < 500 ? 6 : 11];
  if (!structure)
    refuse_ordinary_launch();
  return structure + COUNTER;
}

void target_pause(void) { __builtin_amdgcn_s_sleep(1); }
