// The atomic builtins, for every type and address space.

#include "generic/lane/lanes.h"
#include "libspirv/target/atomic.h"

static bool is_same_in_all_lanes(uint word) { return target_all(EVERY_LANE, word == target_uniform(word)); }

// By two or more. Where it is not, the low word nearly always shows that.
static bool is_shared_by_lanes(ulong address) {
  return is_same_in_all_lanes(address) && is_same_in_all_lanes(address >> 32) &&
         __builtin_popcountl(target_active_lanes()) > 1;
}

#define TYPES (ATOMIC_INTEGERS | FLOATS)
#define WIDTHS SCALAR
#define BODY "generic/atomic/atomic_type.inc"
#include "libspirv/support/for_each_type.h"
