// Instructions for the four bytes or the two shorts of a word.

#pragma once

#include "libspirv/target/optional.h"

// Each of the low four nibbles of `choices`, from 0 to 7, picks a byte of the result from `low` and `high`.
uint target_permute_bytes(uint low, uint high, uint choices);

// Fills each element of 8 or 16 bits with its highest bit.
uint target_spread_signs(uint x, int bits);

// Whether one instruction adds two pairs of shorts, or takes their minimum or maximum.
bool target_has_short_pairs(void);

// Elements are unsigned unless the name says otherwise. A distance is an absolute difference.
typedef enum {
  // The position of the lowest bit that is set, or -1.
  LOWEST_SET_BIT,
  BYTE_DISTANCES,
  BYTE_AVERAGES_DOWN,
  BYTE_AVERAGES_UP,
  // These add their result to z.
  SUM_OF_BYTE_DISTANCES,
  SUM_OF_SHORT_DISTANCES,
  WORD_DISTANCE,
  SIGNED_WORD_DISTANCE,
  DOT_OF_BYTES,
  DOT_OF_SIGNED_BYTES,
  // Only the bytes of x are signed.
  DOT_OF_MIXED_BYTES
} packed_operation;

// Replaces `*x` by the result. Returns false, having done nothing, where the GPU has no such instruction.
bool target_try_packed(packed_operation operation, uint *x, uint y, uint z);
