// Copies between global and local memory that the work-items of a sub-group or work-group share out.

#include "libspirv/target/barrier.h"
#include "libspirv/target/lane.h"
#include "libspirv/target/opaque.h"
#include "libspirv/target/optional.h"
#include "libspirv/target/place.h"

static uint place_in(int scope) { return scope == SCOPE_SUBGROUP ? target_lane_id() : local_linear_id(); }
static uint size_of(int scope) { return scope == SCOPE_SUBGROUP ? subgroup_size() : group_linear_size(); }

#define TYPES ALL_TYPES
#define WIDTHS ALL_WIDTHS
#define BODY "generic/copy/copy.inc"
#include "libspirv/support/for_each_type.h"

// Events carry nothing: this waits for every copy that the group has started.
OVERLOAD void __spirv_GroupWaitEvents(int scope, int, opaque_event *) {
  target_wait_for_copies();
  if (scope == SCOPE_SUBGROUP)
    target_sync_lanes(EVERY_LANE);
  else
    target_sync_group();
}
