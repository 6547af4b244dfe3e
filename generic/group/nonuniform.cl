// Collectives of whichever lanes of a sub-group are active. On NVIDIA DPC++'s headers do these themselves.

#include "generic/lane/lanes.h"

#define TYPES (INT | UINT | LONG | ULONG | FLOATS)
#define WIDTHS SCALAR
#define BODY "generic/group/nonuniform.inc"
#include "libspirv/support/for_each_type.h"

OVERLOAD bool __spirv_GroupNonUniformAny(int, bool predicate) { return target_any(EVERY_LANE, predicate); }
OVERLOAD bool __spirv_GroupNonUniformAll(int, bool predicate) { return target_all(EVERY_LANE, predicate); }

// Whether `x` holds for any of the lanes that `operation` covers.
static bool any_of(int operation, bool x, uint cluster_size) {
  return target_ballot(EVERY_LANE, x) & covered_lanes(operation, cluster_size);
}

OVERLOAD bool __spirv_GroupNonUniformLogicalOr(int, int operation, bool x) {
  return any_of(operation, x, target_num_lanes());
}
OVERLOAD bool __spirv_GroupNonUniformLogicalOr(int, int operation, bool x, uint size) {
  return any_of(operation, x, size);
}
OVERLOAD bool __spirv_GroupNonUniformLogicalAnd(int, int operation, bool x) {
  return !any_of(operation, !x, target_num_lanes());
}
OVERLOAD bool __spirv_GroupNonUniformLogicalAnd(int, int operation, bool x, uint size) {
  return !any_of(operation, !x, size);
}
