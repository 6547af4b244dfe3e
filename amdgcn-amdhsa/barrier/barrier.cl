#include "amdgcn-amdhsa/ordering.h"
#include "libspirv/target/barrier.h"

void __ockl_grid_sync(void);

void target_fence(spirv_scope scope, ordering order) {
  if (order != RELAXED)
    __scoped_atomic_thread_fence(clang_order(order), clang_scope(scope));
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
