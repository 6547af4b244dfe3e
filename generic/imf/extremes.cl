// CUDA's DPX intrinsics, which join a minimum or a maximum to another operation. `bits` is 32, or 16 for a pair of shorts.

#include "generic/imf/packed.h"

static uint extreme(uint x, uint y, int bits, bool is_signed, bool is_maximum) {
  if (bits == 16)
    return extremes(x, y, bits, is_signed, is_maximum);
  return (is_signed ? (int)x > (int)y : x > y) == is_maximum ? x : y;
}

static uint sum(uint x, uint y, int bits) { return bits == 16 ? sums(x, y, bits) : x + y; }

static uint rectified(uint x, int bits) {
  return bits == 32 || are_pairs(bits) ? extreme(x, 0, bits, true, true) : x & ~target_spread_signs(x, bits);
}

// Also says whether each element of the result is that of x.
static uint chosen_pair(uint x, uint y, bool is_signed, bool is_maximum, bool *high_is_x, bool *low_is_x) {
  if (target_try_choose_shorts(&x, y, is_signed, is_maximum, low_is_x, high_is_x))
    return x;
  const uint result = extreme(x, y, 16, is_signed, is_maximum);
  *high_is_x = as_ushort2(result).hi == as_ushort2(x).hi;
  *low_is_x = as_ushort2(result).lo == as_ushort2(x).lo;
  return result;
}

static uint chosen(uint x, uint y, bool is_signed, bool is_maximum, bool *is_x) {
  const uint result = extreme(x, y, 32, is_signed, is_maximum);
  *is_x = result == x;
  return result;
}

#define ADD_THEN_EXTREME(name, bits, is_signed, is_maximum)                                                            \
  uint name(uint x, uint y, uint z) { return extreme(sum(x, y, bits), z, bits, is_signed, is_maximum); }
#define EXTREME_OF_THREE(name, bits, is_signed, is_maximum)                                                            \
  uint name(uint x, uint y, uint z) {                                                                                  \
    return extreme(extreme(x, y, bits, is_signed, is_maximum), z, bits, is_signed, is_maximum);                        \
  }

// A negative result of these three becomes zero.
#define RECTIFIED(of_two, after_adding, of_three, bits, is_maximum)                                                    \
  uint of_two(uint x, uint y) { return rectified(extreme(x, y, bits, true, is_maximum), bits); }                       \
  uint after_adding(uint x, uint y, uint z) { return of_two(sum(x, y, bits), z); }                                     \
  uint of_three(uint x, uint y, uint z) { return of_two(extreme(x, y, bits, true, is_maximum), z); }

#define WITH_PREDICATES(of_word, of_pair, is_signed, is_maximum)                                                       \
  uint of_word(uint x, uint y, bool *is_x) { return chosen(x, y, is_signed, is_maximum, is_x); }                       \
  uint of_pair(uint x, uint y, bool *high_is_x, bool *low_is_x) {                                                      \
    return chosen_pair(x, y, is_signed, is_maximum, high_is_x, low_is_x);                                              \
  }

ADD_THEN_EXTREME(__imf_viaddmax_s32, 32, true, true)
ADD_THEN_EXTREME(__imf_viaddmax_s16x2, 16, true, true)
ADD_THEN_EXTREME(__imf_viaddmax_u32, 32, false, true)
ADD_THEN_EXTREME(__imf_viaddmax_u16x2, 16, false, true)
ADD_THEN_EXTREME(__imf_viaddmin_s32, 32, true, false)
ADD_THEN_EXTREME(__imf_viaddmin_s16x2, 16, true, false)
ADD_THEN_EXTREME(__imf_viaddmin_u32, 32, false, false)
ADD_THEN_EXTREME(__imf_viaddmin_u16x2, 16, false, false)

EXTREME_OF_THREE(__imf_vimax3_s32, 32, true, true)
EXTREME_OF_THREE(__imf_vimax3_s16x2, 16, true, true)
EXTREME_OF_THREE(__imf_vimax3_u32, 32, false, true)
EXTREME_OF_THREE(__imf_vimax3_u16x2, 16, false, true)
EXTREME_OF_THREE(__imf_vimin3_s32, 32, true, false)
EXTREME_OF_THREE(__imf_vimin3_s16x2, 16, true, false)
EXTREME_OF_THREE(__imf_vimin3_u32, 32, false, false)
EXTREME_OF_THREE(__imf_vimin3_u16x2, 16, false, false)

RECTIFIED(__imf_vimax_s32_relu, __imf_viaddmax_s32_relu, __imf_vimax3_s32_relu, 32, true)
RECTIFIED(__imf_vimax_s16x2_relu, __imf_viaddmax_s16x2_relu, __imf_vimax3_s16x2_relu, 16, true)
RECTIFIED(__imf_vimin_s32_relu, __imf_viaddmin_s32_relu, __imf_vimin3_s32_relu, 32, false)
RECTIFIED(__imf_vimin_s16x2_relu, __imf_viaddmin_s16x2_relu, __imf_vimin3_s16x2_relu, 16, false)

WITH_PREDICATES(__imf_vibmax_s32, __imf_vibmax_s16x2, true, true)
WITH_PREDICATES(__imf_vibmax_u32, __imf_vibmax_u16x2, false, true)
WITH_PREDICATES(__imf_vibmin_s32, __imf_vibmin_s16x2, true, false)
WITH_PREDICATES(__imf_vibmin_u32, __imf_vibmin_u16x2, false, false)
