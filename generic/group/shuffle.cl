// Sub-group shuffles, as in SPV_INTEL_subgroups. On NVIDIA DPC++'s headers do these themselves.

#include "generic/lane/lanes.h"
#include "libspirv/support/vector.h"

#define TYPES ALL_TYPES
#define WIDTHS ALL_WIDTHS
#define BODY "generic/group/shuffle.inc"
#include "libspirv/support/for_each_type.h"
