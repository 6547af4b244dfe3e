// The primitives that stand for the instructions of one vendor. Any other target defines none of that group, and is built
// with its file in generic/without. A target_try_ function returns false, having done nothing, where the GPU lacks the
// instruction.

#pragma once

#include "libspirv/support/operator.h"
#include "libspirv/support/spirv.h"

// NVIDIA's

// Gives each lane of the mask their total.
bool target_try_reduce(ulong mask, operator_kind op, bool is_signed, uint *word);
// Gives the lanes of the mask that have the caller's value, of which 32 bits count unless it is `wide`.
bool target_try_match(ulong mask, ulong value, bool wide, ulong *equal_lanes);
// `found ? word : otherwise`, in the form from which the back end best makes one predicated instruction.
uint target_if_found(bool found, uint word, uint otherwise);
// target_sync_group, which also tells whether all or any of the work-group's predicates were true.
bool target_try_sync_group_and_vote(bool all, bool *predicate);

// Starts to copy one naturally aligned element of `size` bytes in the background.
bool target_try_copy_async(local void *to, const global void *from, uint size);
// Waits for the copies that this work-item has started.
void target_wait_for_copies(void);
// A hint that this work-item will soon read `size` bytes.
void target_prefetch(const global void *p, size_t size);

typedef enum { BFLOAT_MIN, BFLOAT_MAX, BFLOAT_FMA, BFLOAT_FMA_RELU } bfloat_operation;

// Replaces the bfloat16 in `*x` by the result. `z` counts only for a multiply-add.
bool target_try_bfloat(bfloat_operation operation, ushort *x, ushort y, ushort z);
// The same for the two values in each word.
bool target_try_bfloat_pair(bfloat_operation operation, uint *x, uint y, uint z);
// Replaces `*x` by its approximate tanh.
bool target_try_fast_tanh(float *x);

// Replaces `*x` by a function of the bits of three words. The truth table is a constant, and x is the highest bit of a row's number.
bool target_try_logic(uint *x, uint y, uint z, uchar table);
// Replaces `*x` by the maximum or minimum of each short, and says which of them stay.
bool target_try_choose_shorts(uint *x, uint y, bool is_signed, bool is_maximum, bool *low_stays, bool *high_stays);
// Whether the vendor's assembler negates -32768 rightly. Workaround: negated-short.
bool target_negates_shorts(void);

#define BFLOAT_SOURCES (ALL_TYPES & ~(CHAR | UCHAR))

#define TYPES BFLOAT_SOURCES
#define WIDTHS SCALAR
#define BODY "libspirv/target/optional.inc"
#include "libspirv/support/for_each_type.h"

// AMD's

// The first active lane's value, which the compiler then takes to be uniform. Without the instruction it is the caller's own.
uint target_uniform(uint value);
// The word of the lane that is a constant `distance` above the caller's, around the wavefront.
bool target_try_rotate(uint *word, uint distance);
// A step of a reduction over all the lanes that is shorter than a scan. After the steps 0 to 4 lane 0 holds the total, if
// each lane combines its word with this one, which is `identity` where there is none.
bool target_try_fold_step(uint *word, uint identity, int step);
// Whether the moves that take an `identity` are shorter if that is zero.
bool target_has_free_zeros(void);
// The same word, but no instruction is made of both what computed it and what uses it. It is not the same in all lanes. What
// a move between lanes gives, and what is combined from that, must pass through this before a program gets it.
// Workarounds: dpp-merged, dpp-of-scalar.
uint target_sealed(uint word);

// Whether a product of 24-bit factors is cheaper than a full one.
bool target_has_mul24(void);
// Whether one instruction subtracts two pairs of shorts, or saturates their sums.
bool target_saturates_short_pairs(void);
