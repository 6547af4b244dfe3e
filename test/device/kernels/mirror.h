// What the kernels of barrier.cl and copy.cl share.

#pragma once

#include "libspirv/gpu.h"
#include "libspirv/support/spirv.h"
#include "libspirv/target/opaque.h"

OVERLOAD opaque_event __spirv_GroupAsyncCopy(int, local ulong *, const global ulong *, size_t, size_t, opaque_event);

static inline uint mirror_of(uint item, uint size) { return item - item % size * 2 + size - 1; }
