#include "amdgcn-amdhsa/isa.h"
#include "libspirv/target/packed.h"

// Every GPU has these, but Clang's builtins ask for a target feature.
// Workaround: builtins-need-features.
uint v_perm_b32(uint high, uint low, uint choices) __asm__("llvm.amdgcn.perm");
uint v_lerp_u8(uint x, uint y, uint rounds_up) __asm__("llvm.amdgcn.lerp");
uint v_sad_u8(uint x, uint y, uint sum) __asm__("llvm.amdgcn.sad.u8");
uint v_sad_u16(uint x, uint y, uint sum) __asm__("llvm.amdgcn.sad.u16");

// V_PERM_B32 takes a byte for each choice. From 8 to 11 they ask for the signs of the odd bytes.
uint target_permute_bytes(uint low, uint high, uint choices) {
  const uint pairs = (choices & 0xFF) | (choices & 0xFF00) << 8;
  return v_perm_b32(high, low, (pairs | pairs << 4) & 0x07070707);
}

uint target_spread_signs(uint x, int bits) {
  return bits == 8 ? v_perm_b32(x, x << 8, 0x0B090A08) : as_uint(as_short2(x) >> 15);
}

bool target_has_short_pairs(void) { return true; }
bool target_saturates_short_pairs(void) { return true; }

// Of gfx9 and gfx10, all have them but gfx900 to gfx904, gfx909, gfx90c, gfx1010 and gfx1013.
static bool has_dot_products(void) {
  const int isa = __oclc_ISA_version;
  return isa >= 9006 && isa != 9009 && isa != 9012 && isa != 10100 && isa != 10103;
}

static __attribute__((target("dot7-insts"))) uint unsigned_dot(uint x, uint y, uint sum) {
  return __builtin_amdgcn_udot4(x, y, sum, false);
}

static __attribute__((target("dot1-insts"))) uint signed_dot_before_gfx11(uint x, uint y, uint sum, bool is_mixed) {
  if (!is_mixed)
    return __builtin_amdgcn_sdot4(x, y, sum, false);
  // With its highest bit flipped, an unsigned byte reads as 128 less.
  return __builtin_amdgcn_sdot4(x, y ^ 0x80808080, sum, false) - __builtin_amdgcn_sdot4(x, 0x80808080, 0, false);
}

static __attribute__((target("dot8-insts"))) uint signed_dot(uint x, uint y, uint sum, bool is_mixed) {
  return is_mixed ? __builtin_amdgcn_sudot4(true, x, false, y, sum, false)
                  : __builtin_amdgcn_sudot4(true, x, true, y, sum, false);
}

bool target_try_packed(packed_operation operation, uint *x, uint y, uint z) {
  if (operation == BYTE_AVERAGES_DOWN || operation == BYTE_AVERAGES_UP)
    *x = v_lerp_u8(*x, y, operation == BYTE_AVERAGES_UP ? 0x01010101 : 0);
  else if (operation == SUM_OF_BYTE_DISTANCES)
    *x = v_sad_u8(*x, y, z);
  else if (operation == SUM_OF_SHORT_DISTANCES)
    *x = v_sad_u16(*x, y, z);
  else if (operation < DOT_OF_BYTES || !has_dot_products())
    return false;
  else if (operation == DOT_OF_BYTES)
    *x = unsigned_dot(*x, y, z);
  else if (gfx_generation() < 11)
    *x = signed_dot_before_gfx11(*x, y, z, operation == DOT_OF_MIXED_BYTES);
  else
    *x = signed_dot(*x, y, z, operation == DOT_OF_MIXED_BYTES);
  return true;
}
