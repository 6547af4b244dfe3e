// The scope of these is always the sub-group.

#include "generic/lane/lanes.h"

OVERLOAD uint4 __spirv_GroupNonUniformBallot(int, bool predicate) {
  return (uint4)(as_uint2(target_ballot(EVERY_LANE, predicate)), 0, 0);
}

OVERLOAD uint __spirv_GroupNonUniformBallotBitCount(int, int operation, uint4 ballot) {
  return __builtin_popcountl(as_ulong(ballot.lo) & covered_lanes(operation, target_num_lanes()));
}
