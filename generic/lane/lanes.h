// Shuffles, scans and reductions across lanes, for every scalar type.

#pragma once

#include "libspirv/support/spirv.h"
#include "libspirv/target/lane.h"
#include "libspirv/target/workitem.h"

static inline ulong lanes_below(uint lane) { return (1ul << lane) - 1; }

// The lanes that share with `lane` an aligned run of `size`, a power of two.
static inline ulong cluster_of(uint lane, uint size) { return EVERY_LANE >> (64 - size) << (lane & -size); }

// The lanes whose values make up the caller's result, within its cluster of `size`.
static inline ulong covered_lanes(group_operation operation, uint size) {
  const uint lane = target_lane_id();
  const ulong below = lanes_below(lane);
  return cluster_of(lane, size) & (operation == EXCLUSIVE_SCAN   ? below
                                   : operation == INCLUSIVE_SCAN ? 2 * below + 1
                                                                 : EVERY_LANE);
}

// Without the lanes that a short sub-group lacks.
static inline ulong present_lanes(ulong mask) { return target_ballot(mask, true); }

#define TYPES ALL_TYPES
#define WIDTHS SCALAR
#define BODY "generic/lane/move.inc"
#include "libspirv/support/for_each_type.h"

#define TYPES ALL_TYPES
#define WIDTHS SCALAR
#define BODY "generic/lane/scan.inc"
#include "libspirv/support/for_each_type.h"
