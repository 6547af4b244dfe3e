#include "libspirv/target/packed.h"
#include "ptx-nvidiacl/reflect.h"

// The highest bit of a choice asks for the sign of the byte. prmt.b32 d, a, b, c; PTX 2.0
uint target_permute_bytes(uint low, uint high, uint choices) {
  __asm__("prmt.b32 %0, %1, %2, %3;" : "=r"(low) : "r"(low), "r"(high), "r"(choices));
  return low;
}

uint target_spread_signs(uint x, int bits) { return target_permute_bytes(x, 0, bits == 8 ? 0xBA98 : 0xBB99); }

bool target_has_short_pairs(void) { return sm_at_least(90); }

// LLVM would respell the function until ptxas no longer finds this. lop3.b32 d, a, b, c, immLut; PTX 4.3
// Workaround: respelt-logic.
bool target_try_logic(uint *x, uint y, uint z, uchar table) {
  __asm__("lop3.b32 %0, %1, %2, %3, %4;" : "=r"(*x) : "r"(*x), "r"(y), "r"(z), "n"((uint)table));
  return true;
}

// ptxas makes one instruction of these. {min,max}.{s,u}16x2 d, a, b; PTX 8.0, sm_90
#define CHOOSE(name, type)                                                                                             \
  __asm__("{ .reg .pred p, q; .reg " type " a, b, c, d; mov.b32 {a, b}, %3; " name type "x2 %0, %3, %4;"               \
          " mov.b32 {c, d}, %0; setp.eq" type " p, c, a; setp.eq" type " q, d, b;"                                     \
          " selp.b32 %1, 1, 0, p; selp.b32 %2, 1, 0, q; }"                                                             \
          : "=r"(*x), "=r"(low), "=r"(high)                                                                            \
          : "r"(*x), "r"(y))

bool target_try_choose_shorts(uint *x, uint y, bool is_signed, bool is_maximum, bool *low_stays, bool *high_stays) {
  uint low, high;
  if (!target_has_short_pairs())
    return false;
  if (is_maximum && is_signed)
    CHOOSE("max", ".s16");
  else if (is_maximum)
    CHOOSE("max", ".u16");
  else if (is_signed)
    CHOOSE("min", ".s16");
  else
    CHOOSE("min", ".u16");
  *low_stays = low, *high_stays = high;
  return true;
}

#define OPERATE(instruction) __asm__(instruction " %0, %1, %2, %3;" : "=r"(*x) : "r"(*x), "r"(y), "r"(z))

// ptxas makes several instructions of the other video instructions.
// bfind.shiftamt.u32 d, a; PTX 2.0
// sad.type d, a, b, c; PTX 1.0
// vabsdiff4.u32.u32.u32{.add} d, a, b, c; PTX 3.0, sm_30
// dp4a.atype.btype d, a, b, c; PTX 5.0, sm_61
bool target_try_packed(packed_operation operation, uint *x, uint y, uint z) {
  if (operation == LOWEST_SET_BIT)
    __asm__("bfind.shiftamt.u32 %0, %1;" : "=r"(*x) : "r"(__builtin_bitreverse32(*x)));
  else if (operation == WORD_DISTANCE)
    OPERATE("sad.u32");
  else if (operation == SIGNED_WORD_DISTANCE)
    OPERATE("sad.s32");
  else if (operation == BYTE_DISTANCES)
    OPERATE("vabsdiff4.u32.u32.u32");
  else if (operation == SUM_OF_BYTE_DISTANCES)
    OPERATE("vabsdiff4.u32.u32.u32.add");
  else if (operation < DOT_OF_BYTES || !sm_at_least(61))
    return false;
  else if (operation == DOT_OF_BYTES)
    OPERATE("dp4a.u32.u32");
  else if (operation == DOT_OF_SIGNED_BYTES)
    OPERATE("dp4a.s32.s32");
  else
    OPERATE("dp4a.s32.u32");
  return true;
}
