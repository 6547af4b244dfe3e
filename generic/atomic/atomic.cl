// The atomic builtins, for every type and address space.

#include "generic/lane/lanes.h"
#include "libspirv/support/c_names.h"
#include "libspirv/target/atomic.h"

static bool is_same_in_all_lanes(uint word) { return target_all(EVERY_LANE, word == target_uniform(word)); }

#define EACH_ALONE (~0u)

#define TYPES (ATOMIC_INTEGERS | FLOATS)
#define WIDTHS SCALAR
#define BODY "generic/atomic/atomic_type.inc"
#include "libspirv/support/for_each_type.h"
