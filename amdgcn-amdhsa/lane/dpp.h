// Data-parallel primitives: an operand that comes from another lane, by a pattern that is part of the instruction.

#pragma once

#include "libspirv/support/types.h"

// Clang's builtin asks for a feature, although every GPU that we serve has it.
// Workaround: builtins-need-features.
uint update_dpp(uint old, uint source, uint control, uint rows, uint banks,
                bool zero_if_absent) __asm__("llvm.amdgcn.update.dpp.i32");

// A row is 16 lanes, or four banks. A lane keeps `old` if its row is not among `rows`, or if the lane that it would
// read is absent.
#define DPP(old, source, control, rows) update_dpp(old, source, control, rows, ALL_BANKS, false)

// The control with which the four lanes of each bank read those of it that are named.
#define QUAD_PERM(first, second, third, fourth) ((first) | (second) << 2 | (third) << 4 | (fourth) << 6)

// The other controls, as the manual's table DPP_CTRL has them. To ROW_SHL, SHR, ROR and XMASK a count is added.
// With SHL and ROL a lane reads a higher one. Those of the whole wave and BCAST end with gfx9; XMASK came with gfx10.
enum {
  SAME_LANE = QUAD_PERM(0, 1, 2, 3),
  ROW_SHL = 0x100,
  ROW_SHR = 0x110,
  ROW_ROR = 0x120,
  WAVE_ROL_1 = 0x134,
  WAVE_SHR_1 = 0x138,
  WAVE_ROR_1 = 0x13C,
  ROW_MIRROR = 0x140,
  ROW_HALF_MIRROR = 0x141,
  ROW_BCAST_15 = 0x142,
  ROW_BCAST_31 = 0x143,
  ROW_XMASK = 0x160
};
// A bit for each row of the wave, and for each bank of a row.
enum { ALL_ROWS = 0xF, ODD_ROWS = 0xA, UPPER_ROWS = 0xC, THIRD_ROW = 0x4 };
enum { ALL_BANKS = 0xF, ODD_BANKS = 0xA };

// gfx10 brought these. `columns` has four bits for each lane of a row: the one that it reads, in its own row or in the
// other of its pair. It keeps `old` if that is absent.
static inline __attribute__((target("gfx10-insts"))) uint from_own_row(uint old, uint word, ulong columns) {
  return __builtin_amdgcn_permlane16(old, word, columns, columns >> 32, false, false);
}

static inline __attribute__((target("gfx10-insts"))) uint from_paired_row(uint old, uint word, ulong columns) {
  return __builtin_amdgcn_permlanex16(old, word, columns, columns >> 32, false, false);
}
