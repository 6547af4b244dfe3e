// The shuffles that need no round trip through LDS. Each lane reads its source directly, since one on the way might be
// inactive.
//
// A control of DPP must be a literal, so each is a case. A loop around a shuffle is unrolled only if those are few.

#include "amdgcn-amdhsa/isa.h"
#include "amdgcn-amdhsa/lane/dpp.h"
#include "libspirv/target/lane.h"
#include "libspirv/target/workitem.h"

// For permlane: the columns with which each lane reads itself, and a 1 in each.
#define OWN_COLUMNS 0xFEDCBA9876543210ul
#define EACH_COLUMN 0x1111111111111111ul

// The form that the back end merges into the instruction that uses it.
#define MOVED(word, control) update_dpp(0, word, control, ALL_ROWS, ALL_BANKS, true)

#define FLIP_IN_BANK(flip) QUAD_PERM(0 ^ (flip), 1 ^ (flip), 2 ^ (flip), 3 ^ (flip))

// Until a pattern is a constant, this keeps the optimiser from sharing parts of its expression with the arithmetic
// here. It would then no longer fold that expression.
// Workaround: shared-pattern.
static uint opaque(uint pattern) { return target_uniform(pattern); }

static __attribute__((target("gfx11-insts"))) uint from_other_half(uint word) {
  return __builtin_amdgcn_permlane64(word);
}

static bool try_flip_on_gfx9(uint *word, uint flip) {
  if (flip == 1)
    *word = MOVED(*word, FLIP_IN_BANK(1));
  else if (flip == 2)
    *word = MOVED(*word, FLIP_IN_BANK(2));
  else if (flip == 3)
    *word = MOVED(*word, FLIP_IN_BANK(3));
  else if (flip == 4) // The even banks read the next, and the odd ones the one before.
    *word = update_dpp(MOVED(*word, ROW_SHL + 4), *word, ROW_SHR + 4, ALL_ROWS, ODD_BANKS, true);
  else if (flip == 7)
    *word = MOVED(*word, ROW_HALF_MIRROR);
  else if (flip == 8)
    *word = MOVED(*word, ROW_ROR + 8);
  else if (flip == 15)
    *word = MOVED(*word, ROW_MIRROR);
  else
    return false;
  return true;
}

bool target_try_flip(ulong, uint *word, uint flip) {
  if (gfx_generation() < 10)
    return try_flip_on_gfx9(word, flip);
  const ulong columns = OWN_COLUMNS ^ opaque(flip) % 16 * EACH_COLUMN;
  if (flip == 1)
    *word = MOVED(*word, ROW_XMASK + 1);
  else if (flip == 2)
    *word = MOVED(*word, ROW_XMASK + 2);
  else if (flip == 4)
    *word = MOVED(*word, ROW_XMASK + 4);
  else if (flip == 8)
    *word = MOVED(*word, ROW_XMASK + 8);
  else if (flip < 16)
    *word = from_own_row(*word, *word, columns);
  else if (flip < 32)
    *word = from_paired_row(*word, *word, columns);
  else if (flip == 32 && gfx_generation() >= 11)
    *word = from_other_half(*word);
  else
    return false;
  return true;
}

// Of a wave of two rows. A shift within the row leaves what came from the other row in the lanes that it cannot serve.
static uint rotated(uint word, uint distance) {
  const ulong columns = __builtin_rotateright64(OWN_COLUMNS, 4 * opaque(distance));
  const uint paired = from_paired_row(word, word, columns);
  switch (distance) {
  case 1:
    return DPP(paired, word, ROW_SHL + 1, ALL_ROWS);
  case 2:
    return DPP(paired, word, ROW_SHL + 2, ALL_ROWS);
  case 4:
    return DPP(paired, word, ROW_SHL + 4, ALL_ROWS);
  case 8:
    return DPP(paired, word, ROW_SHL + 8, ALL_ROWS);
  case 32 - 1:
    return DPP(paired, word, ROW_SHR + 1, ALL_ROWS);
  case 32 - 2:
    return DPP(paired, word, ROW_SHR + 2, ALL_ROWS);
  case 32 - 4:
    return DPP(paired, word, ROW_SHR + 4, ALL_ROWS);
  case 32 - 8:
    return DPP(paired, word, ROW_SHR + 8, ALL_ROWS);
  default:
    break;
  }
  const uint own = from_own_row(word, word, columns);
  return (target_lane_id() % 16 + opaque(distance)) & 16 ? paired : own;
}

bool target_try_rotate(uint *word, uint distance) {
  if (gfx_generation() >= 10 && target_num_lanes() == 32)
    *word = rotated(*word, distance);
  else if (gfx_generation() < 10 && distance == 1)
    *word = MOVED(*word, WAVE_ROL_1);
  else if (gfx_generation() < 10 && distance == 63)
    *word = MOVED(*word, WAVE_ROR_1);
  else
    return false;
  return true;
}
