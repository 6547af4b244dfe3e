#include "libspirv/target/atomic.h"
#include "libspirv/target/barrier.h"
#include "libspirv/target/lane.h"
#include "libspirv/target/place.h"

// The counter is never cleared: the arrivals of one barrier add up to 2^31, so only its top bit stays changed.
// Workaround: ockl-grid-barrier.
static void sync_launch(void) {
  target_sync_group();
  if (local_linear_id() == 0) {
    const uint top_bit = 1u << 31, groups = target_num_groups(0) * target_num_groups(1) * target_num_groups(2);
    const bool is_first_group = (target_group_id(0) | target_group_id(1) | target_group_id(2)) == 0;
    uint *counter = target_launch_counter(), before = is_first_group ? top_bit - (groups - 1) : 1;
    target_try_atomic_update(ADD, counter, SCOPE_DEVICE, RELEASE, &before);
    while (((target_atomic_load(counter, SCOPE_DEVICE, ACQUIRE) ^ before) & top_bit) == 0)
      target_pause();
  }
  target_sync_group();
}

OVERLOAD void __spirv_MemoryBarrier(int scope, int semantics) { target_fence(scope, ordering_of(semantics)); }

OVERLOAD void __spirv_ControlBarrier(int execution, int memory, int semantics) {
  // The barrier itself orders memory among those who wait at it. Only a wider scope needs fences.
  const ordering order = memory < execution ? ordering_of(semantics) : RELAXED;
  target_fence(memory, order == SEQ_CST ? SEQ_CST : order & RELEASE);
  if (execution == SCOPE_SUBGROUP)
    target_sync_lanes(EVERY_LANE);
  else if (execution == SCOPE_WORKGROUP)
    target_sync_group();
  else if (execution != SCOPE_INVOCATION)
    sync_launch();
  target_fence(memory, order & ACQUIRE);
}
