#include "libspirv/target/barrier.h"
#include "libspirv/target/lane.h"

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
    target_sync_launch();
  target_fence(memory, order & ACQUIRE);
}
