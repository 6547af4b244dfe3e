#include "libspirv/target/barrier.h"

void __ockl_grid_sync(void);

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

// OCKL releases before it waits, but does not acquire afterwards.
void target_sync_launch(void) {
  __ockl_grid_sync();
  target_fence(SCOPE_DEVICE, ACQUIRE);
}
