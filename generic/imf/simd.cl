// CUDA's SIMD intrinsics. A name that ends in 2 works on the shorts of a word, and one that ends in 4 on its bytes.

#include "generic/imf/packed.h"

// `wrapped` is a sum or a difference, which has overflowed where the highest bit of `overflows` is set.
static uint saturated_like(uint x, uint wrapped, uint overflows, int bits) {
  return blend(target_spread_signs(overflows, bits), target_spread_signs(x, bits) ^ ~highest_bits(bits), wrapped);
}

static uint saturated_sums(uint x, uint y, int bits, bool is_signed) {
  if (are_saturating_pairs(bits))
    return ON_PAIRS(__builtin_elementwise_add_sat, x, y, is_signed);
  const uint wrapped = sums(x, y, bits);
  if (is_signed)
    return saturated_like(x, wrapped, ~(x ^ y) & (x ^ wrapped), bits);
  if (are_pairs(bits))
    return x + extremes(~x, y, bits, false, false);
  const uint low = sum_without_highest(x, y, bits);
  return low | ((x | y) & highest_bits(bits)) | target_spread_signs((x & y) | ((x | y) & low), bits);
}

static uint saturated_differences(uint x, uint y, int bits, bool is_signed) {
  if (are_saturating_pairs(bits))
    return ON_PAIRS(__builtin_elementwise_sub_sat, x, y, is_signed);
  if (!is_signed && are_pairs(bits))
    return x - extremes(x, y, bits, false, false);
  if (!is_signed) {
    const uint highest = highest_bits(bits), low = (x | highest) - (y & ~highest);
    const uint is_enough = target_spread_signs(LOGIC(x, y, low, (a & ~b) | ((a | ~b) & c)), bits);
    return low & LOGIC(x, y, highest, (a & ~b) | ~c) & is_enough;
  }
  const uint wrapped = differences(x, y, bits);
  return saturated_like(x, wrapped, (x ^ y) & (x ^ wrapped), bits);
}

static uint distances(uint x, uint y, int bits, bool is_signed) {
  uint result = as_unsigned(x, bits, is_signed);
  if (bits == 8 && target_try_packed(BYTE_DISTANCES, &result, as_unsigned(y, bits, is_signed), 0))
    return result;
  return as_unsigned(extremes(x, y, bits, is_signed, true), bits, is_signed) -
         as_unsigned(extremes(x, y, bits, is_signed, false), bits, is_signed);
}

static uint sum_of_distances(uint x, uint y, int bits, bool is_signed) {
  uint sum = as_unsigned(x, bits, is_signed);
  if (target_try_packed(bits == 8 ? SUM_OF_BYTE_DISTANCES : SUM_OF_SHORT_DISTANCES, &sum,
                        as_unsigned(y, bits, is_signed), 0))
    return sum;
  sum = distances(x, y, bits, is_signed);
  if (bits == 8)
    sum = (sum & 0x00FF00FF) + (sum >> 8 & 0x00FF00FF);
  return (sum & 0xFFFF) + (sum >> 16);
}

static uint magnitudes(uint x, int bits) {
  uint result = x ^ highest_bits(bits);
  if (bits == 8 && target_try_packed(BYTE_DISTANCES, &result, highest_bits(bits), 0))
    return result;
  const uint signs = target_spread_signs(x, bits);
  return (x ^ signs) + (signs & lowest_bits(bits));
}

// Only the lowest value keeps its highest bit, as a magnitude or when it is negated.
static uint saturated_magnitudes(uint x, int bits) {
  const uint wrapped = magnitudes(x, bits);
  return wrapped ^ target_spread_signs(wrapped, bits);
}

static uint negations(uint x, int bits) {
  return are_pairs(bits) ? sums(~x, lowest_bits(bits), bits) : differences(0, x, bits);
}

static uint saturated_negations(uint x, int bits) {
  if (are_saturating_pairs(bits))
    return saturated_differences(0, x, bits, true);
  const uint wrapped = negations(x, bits);
  return wrapped ^ target_spread_signs(wrapped & x, bits);
}

// A half is rounded away from zero.
static uint signed_averages(uint x, uint y, int bits) {
  const uint down = averages(as_unsigned(x, bits, true), as_unsigned(y, bits, true), bits, false);
  return (down + ((x ^ y) & down >> (bits - 1) & lowest_bits(bits))) ^ highest_bits(bits);
}

#define SIZED(name, count, parameters, ...)                                                                            \
  uint name parameters {                                                                                               \
    const int bits = 32 / count;                                                                                       \
    return __VA_ARGS__;                                                                                                \
  }
#define OF_ONE(pair, quad, ...) SIZED(pair, 2, (uint x), __VA_ARGS__) SIZED(quad, 4, (uint x), __VA_ARGS__)
#define OF_TWO(pair, quad, ...)                                                                                        \
  SIZED(pair, 2, (uint x, uint y), __VA_ARGS__) SIZED(quad, 4, (uint x, uint y), __VA_ARGS__)

// Where the relation holds, __imf_vcmp sets every bit of the element, and __imf_vset makes it 1.
#define RELATION(compare_pair, compare_quad, set_pair, set_quad, holds)                                                \
  OF_TWO(compare_pair, compare_quad, target_spread_signs(holds, bits))                                                 \
  OF_TWO(set_pair, set_quad, ((holds) & highest_bits(bits)) >> (bits - 1))

OF_ONE(__imf_vabs2, __imf_vabs4, magnitudes(x, bits))
OF_ONE(__imf_vabsss2, __imf_vabsss4, saturated_magnitudes(x, bits))
OF_ONE(__imf_vneg2, __imf_vneg4, negations(x, bits))
OF_ONE(__imf_vnegss2, __imf_vnegss4, saturated_negations(x, bits))
OF_TWO(__imf_vabsdiffs2, __imf_vabsdiffs4, distances(x, y, bits, true))
OF_TWO(__imf_vabsdiffu2, __imf_vabsdiffu4, distances(x, y, bits, false))
OF_TWO(__imf_vadd2, __imf_vadd4, sums(x, y, bits))
OF_TWO(__imf_vaddss2, __imf_vaddss4, saturated_sums(x, y, bits, true))
OF_TWO(__imf_vaddus2, __imf_vaddus4, saturated_sums(x, y, bits, false))
OF_TWO(__imf_vavgs2, __imf_vavgs4, signed_averages(x, y, bits))
OF_TWO(__imf_vavgu2, __imf_vavgu4, averages(x, y, bits, true))
OF_TWO(__imf_vhaddu2, __imf_vhaddu4, averages(x, y, bits, false))
OF_TWO(__imf_vmaxs2, __imf_vmaxs4, extremes(x, y, bits, true, true))
OF_TWO(__imf_vmaxu2, __imf_vmaxu4, extremes(x, y, bits, false, true))
OF_TWO(__imf_vmins2, __imf_vmins4, extremes(x, y, bits, true, false))
OF_TWO(__imf_vminu2, __imf_vminu4, extremes(x, y, bits, false, false))
OF_TWO(__imf_vsads2, __imf_vsads4, sum_of_distances(x, y, bits, true))
OF_TWO(__imf_vsadu2, __imf_vsadu4, sum_of_distances(x, y, bits, false))
OF_TWO(__imf_vsub2, __imf_vsub4, differences(x, y, bits))
OF_TWO(__imf_vsubss2, __imf_vsubss4, saturated_differences(x, y, bits, true))
OF_TWO(__imf_vsubus2, __imf_vsubus4, saturated_differences(x, y, bits, false))

RELATION(__imf_vcmpeq2, __imf_vcmpeq4, __imf_vseteq2, __imf_vseteq4, differs(x, y, bits, true))
RELATION(__imf_vcmpne2, __imf_vcmpne4, __imf_vsetne2, __imf_vsetne4, differs(x, y, bits, false))
RELATION(__imf_vcmpges2, __imf_vcmpges4, __imf_vsetges2, __imf_vsetges4, exceeds(x, y, bits, true, true))
RELATION(__imf_vcmpgeu2, __imf_vcmpgeu4, __imf_vsetgeu2, __imf_vsetgeu4, exceeds(x, y, bits, false, true))
RELATION(__imf_vcmpgts2, __imf_vcmpgts4, __imf_vsetgts2, __imf_vsetgts4, exceeds(x, y, bits, true, false))
RELATION(__imf_vcmpgtu2, __imf_vcmpgtu4, __imf_vsetgtu2, __imf_vsetgtu4, exceeds(x, y, bits, false, false))
RELATION(__imf_vcmples2, __imf_vcmples4, __imf_vsetles2, __imf_vsetles4, exceeds(y, x, bits, true, true))
RELATION(__imf_vcmpleu2, __imf_vcmpleu4, __imf_vsetleu2, __imf_vsetleu4, exceeds(y, x, bits, false, true))
RELATION(__imf_vcmplts2, __imf_vcmplts4, __imf_vsetlts2, __imf_vsetlts4, exceeds(y, x, bits, true, false))
RELATION(__imf_vcmpltu2, __imf_vcmpltu4, __imf_vsetltu2, __imf_vsetltu4, exceeds(y, x, bits, false, false))
