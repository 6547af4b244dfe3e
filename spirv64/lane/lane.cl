// Over cl_khr_subgroup_ballot and cl_khr_subgroup_shuffle, for sub-groups of up to 64 lanes. Those involve the lanes
// that are active, so as on AMD a mask only selects among them.

#include "libspirv/target/barrier.h"
#include "libspirv/target/lane.h"
#include "libspirv/target/workitem.h"

OVERLOAD uint4 sub_group_ballot(int predicate);
OVERLOAD uint sub_group_shuffle(uint word, uint lane);
OVERLOAD void sub_group_barrier(cl_mem_fence_flags flags);
OVERLOAD void barrier(cl_mem_fence_flags flags);

ulong target_ballot(ulong mask, bool predicate) {
  const uint4 ballot = sub_group_ballot(predicate);
  return (ballot.x | (ulong)ballot.y << 32) & mask;
}

ulong target_active_lanes(void) { return target_ballot(EVERY_LANE, true); }
bool target_any(ulong mask, bool predicate) { return target_ballot(mask, predicate) != 0; }
bool target_all(ulong mask, bool predicate) { return target_ballot(mask, !predicate) == 0; }

uint target_shuffle(ulong, uint word, uint lane) { return sub_group_shuffle(word, lane); }
uint target_broadcast(ulong, uint word, uint lane) { return sub_group_shuffle(word, lane); }

uint target_scan_step(ulong, uint word, uint, int step, bool *found) {
  const uint lane = target_lane_id(), distance = 1u << step;
  *found = lane >= distance;
  return sub_group_shuffle(word, *found ? lane - distance : lane);
}

uint target_previous_lane(ulong mask, uint word, uint identity, bool *found) {
  return target_scan_step(mask, word, identity, 0, found);
}

bool target_try_flip(ulong, uint *, uint) { return false; }

// SPIR-V has no barrier for only some lanes: the whole sub-group must call this.
void target_sync_lanes(ulong) { sub_group_barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE); }

void target_sync_group(void) { barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE); }
