// A wave runs in lockstep, so nothing here waits, and a mask only selects among the active lanes.

#include "amdgcn-amdhsa/isa.h"
#include "amdgcn-amdhsa/lane/dpp.h"
#include "libspirv/target/lane.h"
#include "libspirv/target/workitem.h"

// Clang's builtins for this ask for a wave size.
// Workaround: builtins-need-features.
ulong ballot(bool predicate) __asm__("llvm.amdgcn.ballot.i64");

ulong target_active_lanes(void) { return ballot(true); }

ulong target_ballot(ulong mask, bool predicate) { return ballot(predicate) & mask; }
bool target_any(ulong mask, bool predicate) { return target_ballot(mask, predicate) != 0; }
bool target_all(ulong mask, bool predicate) { return target_ballot(mask, !predicate) == 0; }

// On gfx10 and gfx11, ds_bpermute stays within each half of a 64-lane wave. This fetches from the other half, a round
// for each lane that is wanted. v_permlane64 would need the opposite lane to be active.
static uint across_halves(uint within_half, uint word, uint lane) {
  for (ulong waiting = ballot((lane ^ target_lane_id()) & 32); waiting;) {
    const uint source = __builtin_amdgcn_readlane(lane, __builtin_ctzl(waiting));
    const uint value = __builtin_amdgcn_readlane(word, source);
    within_half = lane == source ? value : within_half;
    waiting &= ~ballot(lane == source);
  }
  return within_half;
}

uint target_shuffle(ulong, uint word, uint lane) {
  const uint permuted = __builtin_amdgcn_ds_bpermute(lane * 4, word);
  const bool has_halves = target_num_lanes() == 64 && (gfx_generation() == 10 || gfx_generation() == 11);
  return has_halves ? across_halves(permuted, word, lane) : permuted;
}

uint target_broadcast(ulong mask, uint word, uint lane) {
  // Active lanes outside the mask may be reading another lane, and v_readlane reads one for all.
  const bool is_whole_wave = mask == EVERY_LANE || target_active_lanes() == mask;
  return is_whole_wave ? __builtin_amdgcn_readlane(word, lane) : target_shuffle(mask, word, lane);
}

// The back end merges a DPP move into the instruction that uses it, and for many of those the result is wrong or
// illegal: test/machine-code/forbidden.toml has them. This becomes no instruction, and is then the only user.
// Workaround: dpp-merged.
float arithmetic_fence(float x) __asm__("llvm.arithmetic.fence.f32");

uint target_sealed(uint word) { return as_uint(arithmetic_fence(as_float(word))); }

// That is bound_ctrl, with which the move is merged into any addition.
bool target_has_free_zeros(void) { return true; }

static uint end_of_even_row(uint word, uint identity) {
  if (gfx_generation() < 10)
    return DPP(identity, word, ROW_BCAST_15, ODD_ROWS);
  return DPP(identity, from_paired_row(word, word, ~0ul), SAME_LANE, ODD_ROWS);
}

uint target_scan_step(ulong, uint word, uint identity, int step, bool *) {
  switch (step) {
  case 0:
    return DPP(identity, word, ROW_SHR + 1, ALL_ROWS);
  case 1:
    return DPP(identity, word, ROW_SHR + 2, ALL_ROWS);
  case 2:
    return DPP(identity, word, ROW_SHR + 4, ALL_ROWS);
  case 3:
    return DPP(identity, word, ROW_SHR + 8, ALL_ROWS);
  case 4:
    return end_of_even_row(word, identity);
  default:
    if (gfx_generation() < 10)
      return DPP(identity, word, ROW_BCAST_31, UPPER_ROWS);
    return DPP(identity, __builtin_amdgcn_readlane(word, 31), SAME_LANE, UPPER_ROWS);
  }
}

uint target_previous_lane(ulong, uint word, uint identity, bool *) {
  if (gfx_generation() < 10)
    return DPP(identity, word, WAVE_SHR_1, ALL_ROWS);
  uint before_row = end_of_even_row(word, identity);
  if (target_num_lanes() == 64)
    before_row = DPP(before_row, __builtin_amdgcn_readlane(word, 31), SAME_LANE, THIRD_ROW);
  return DPP(before_row, word, ROW_SHR + 1, ALL_ROWS);
}

static uint fold_step(uint word, uint identity, int step) {
  switch (step) {
  case 0:
    return DPP(identity, word, ROW_SHL + 1, ALL_ROWS);
  case 1:
    return DPP(identity, word, ROW_SHL + 2, ALL_ROWS);
  case 2:
    return DPP(identity, word, ROW_SHL + 4, ALL_ROWS);
  case 3:
    return DPP(identity, word, ROW_SHL + 8, ALL_ROWS);
  default:
    return from_paired_row(identity, word, 0);
  }
}

bool target_try_fold_step(uint *word, uint identity, int step) {
  // Only these steps read lanes that a short wave lacks. From gfx11 on that keeps the identity; gfx10 may read a zero.
  // Workaround: inactive-dpp.
  if (target_num_lanes() != 32 || (gfx_generation() == 10 && identity != 0))
    return false;
  *word = fold_step(*word, identity, step);
  return true;
}

// No instruction comes of this. It keeps the compiler from moving accesses across.
void target_sync_lanes(ulong) {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
  __builtin_amdgcn_wave_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
}

void target_exit(void) { __builtin_amdgcn_endpgm(); }
