// What a target does across the lanes of a warp or wave, a word at a time.
//
// `mask` names the lanes that make the call together. It may name lanes that do not exist or have exited.
// A target_try_ function returns false, having done nothing, where the GPU has no instruction for it.

#pragma once

#include "libspirv/support/operator.h"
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

// The same word, but no instruction is made of both what computed it and what uses it. It is not the same in all lanes.
// What the moves below give, and what is combined from that, must pass through this before a program gets it.
uint target_sealed(uint word);

// The word of the lane whose id is the caller's xor `flip`, or plus `distance` around the wave. Both are constants below
// the number of lanes. Each returns false, having done nothing, where target_shuffle is as good.
bool target_try_flip(ulong mask, uint *word, uint flip);
bool target_try_rotate(uint *word, uint distance);

// Whether the moves that take an `identity` are shorter if that is zero.
bool target_has_free_zeros(void);

// The next two are for a mask that runs from lane 0 without a gap. Where there is no lane to read, they either
// return `identity` or clear `*found`, whichever the hardware does for nothing.

// Before step s of a scan, each lane holds the total of some lanes that end with itself. This returns the total of
// those just below them. After the steps 0 to s, the first 2^(s+1) lanes each hold the total from lane 0.
uint target_scan_step(ulong mask, uint word, uint identity, int step, bool *found);
uint target_previous_lane(ulong mask, uint word, uint identity, bool *found);

// `found ? word : otherwise`, in the form from which the back end best makes one predicated instruction.
uint target_if_found(bool found, uint word, uint otherwise);

// A step of a reduction over all the lanes that is shorter than a scan. After the steps 0 to 4 lane 0 holds the total, if
// each lane combines its word with this one, which is `identity` where there is none.
bool target_try_fold_step(uint *word, uint identity, int step);

// Gives each lane of the mask their total, in one instruction.
bool target_try_reduce(ulong mask, operator_kind op, bool is_signed, uint *word);

// Gives the lanes of the mask that have the caller's value, of which 32 bits count unless it is `wide`.
bool target_try_match(ulong mask, ulong value, bool wide, ulong *equal_lanes);

// Waits for the lanes, and orders their memory accesses.
void target_sync_lanes(ulong mask);

// Ends the calling lanes, as a return from the kernel would.
__attribute__((noreturn)) void target_exit(void);
