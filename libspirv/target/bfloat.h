#pragma once

#include "libspirv/support/types.h"

typedef enum { BFLOAT_MIN, BFLOAT_MAX, BFLOAT_FMA, BFLOAT_FMA_RELU } bfloat_operation;

// On the two bfloat16 values in each word; `z` counts only for a multiply-add. Returns false, having done nothing,
// where the GPU has no such instruction.
bool target_try_bfloat_pair(bfloat_operation operation, uint *x, uint y, uint z);

// The same for one value.
bool target_try_bfloat(bfloat_operation operation, ushort *x, ushort y, ushort z);
