// Loads, stores and shuffles of vectors, and prefetching.

#include "libspirv/target/convert.h"
#include "libspirv/target/optional.h"

#define TYPES ALL_TYPES
#define WIDTHS ALL_WIDTHS
#define BODY "generic/vector/memory.inc"
#include "libspirv/support/for_each_type.h"

#define TYPES (FLOAT | DOUBLE)
#define WIDTHS ALL_WIDTHS
#define BODY "generic/vector/half_memory.inc"
#include "libspirv/support/for_each_type.h"

#define TYPES ALL_TYPES
#define WIDTHS (VECTORS & ~WIDTH(3))
#define BODY "generic/vector/shuffle.inc"
#include "libspirv/support/for_each_type.h"
