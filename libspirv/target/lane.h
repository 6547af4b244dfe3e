// What a target does across the lanes of a warp or wave, a word at a time.
//
// `mask` names the lanes that make the call together. It may name lanes that do not exist or have exited.

#pragma once

#include "libspirv/target/optional.h"
#include "libspirv/target/workitem.h"

#define EVERY_LANE (~0ul)

// Of a mask that is not empty. A narrow wave's masks take narrow instructions.
static inline uint lowest_lane(ulong mask) {
  return target_num_lanes() == 64 ? __builtin_ctzl(mask) : __builtin_ctz((uint)mask);
}

static inline uint highest_lane(ulong mask) {
  return target_num_lanes() == 64 ? 63 - __builtin_clzl(mask) : 31 - __builtin_clz((uint)mask);
}

// The lanes that execute this call together.
ulong target_active_lanes(void);

// The lanes of `mask` whose predicate is true.
ulong target_ballot(ulong mask, bool predicate);

// Whether that is any of them, and whether it is all that are present.
bool target_any(ulong mask, bool predicate);
bool target_all(ulong mask, bool predicate);

// The word of a lane of the mask. For target_broadcast, all the lanes of the mask name the same one.
uint target_shuffle(ulong mask, uint word, uint lane);
uint target_broadcast(ulong mask, uint word, uint lane);

// The word of the lane whose id is the caller's xor `flip`, which is a constant below the number of lanes.
// Returns false, having done nothing, where target_shuffle is as good.
bool target_try_flip(ulong mask, uint *word, uint flip);

// The next two are for a mask that runs from lane 0 without a gap. Where there is no lane to read, they either
// return `identity` or clear `*found`, whichever the hardware does for nothing.

// Before step s of a scan, each lane holds the total of some lanes that end with itself. This returns the total of
// those just below them. After the steps 0 to s, the first 2^(s+1) lanes each hold the total from lane 0.
uint target_scan_step(ulong mask, uint word, uint identity, int step, bool *found);
uint target_previous_lane(ulong mask, uint word, uint identity, bool *found);

// Waits for the lanes, and orders their memory accesses.
void target_sync_lanes(ulong mask);

// Ends the calling lanes, as a return from the kernel would.
__attribute__((noreturn)) void target_exit(void);
