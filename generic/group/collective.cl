// Reductions, scans, broadcasts and votes in which every work-item of a sub-group or work-group takes part.

#include "generic/group/scratch.h"
#include "generic/lane/lanes.h"
#include "libspirv/target/atomic.h"
#include "libspirv/target/barrier.h"
#include "libspirv/target/place.h"

// SYCL has no collectives over any other group.
static bool is_subgroup(int scope) {
  if (scope != SCOPE_SUBGROUP && scope != SCOPE_WORKGROUP)
    __builtin_trap();
  return scope == SCOPE_SUBGROUP;
}

// __builtin_annotation would give it a text and this file's path, which at -O0 become undefined symbols on AMD.
uint annotation(uint value, const void *text, const void *file, uint line) __asm__("llvm.annotation.i32.p0");

// This becomes no instruction. It shows the simulator what all of a group must reach, with the same `argument`.
static void mark_collective(int scope, uint argument) {
  // The scope must be a constant also at -O0.
  if (scope == SCOPE_SUBGROUP)
    annotation(argument, 0, 0, SCOPE_SUBGROUP);
  else
    annotation(argument, 0, 0, SCOPE_WORKGROUP);
}

// By a vote where that is a whole sub-group: ptxas then knows that the branch does not divide it.
// Workaround: uniform-branch.
static bool is_among_first(uint count) {
  const bool is_among = local_linear_id() < count;
  return count == target_num_lanes() ? target_any(EVERY_LANE, is_among) : is_among;
}

typedef enum { NO_LANE, FIRST_LANE, ALL_LANES } holders;

#define TYPES ALL_TYPES
#define WIDTHS SCALAR
#define BODY "generic/group/collective.inc"
#include "libspirv/support/for_each_type.h"

// A flag holds the identity until some work-item disagrees.
static bool group_vote(bool all, bool predicate) {
  if (target_try_sync_group_and_vote(all, &predicate))
    return predicate;
  volatile local uint *flag = group_scratch(CONTRIBUTIONS);
  *flag = all;
  target_sync_group();
  if (predicate != all)
    *flag = !all;
  target_sync_group();
  predicate = *flag;
  target_sync_group();
  return predicate;
}

static bool logical(int scope, int operation, operator_kind op, bool predicate) {
  if (!is_subgroup(scope) && operation == REDUCE)
    return group_vote(op == ALL, predicate);
  return collective(scope, operation, op, (uint)predicate);
}

OVERLOAD bool __spirv_GroupAny(int scope, bool predicate) { return logical(scope, REDUCE, ANY, predicate); }
OVERLOAD bool __spirv_GroupAll(int scope, bool predicate) { return logical(scope, REDUCE, ALL, predicate); }
OVERLOAD bool __spirv_GroupLogicalOrKHR(int scope, int operation, bool x) { return logical(scope, operation, ANY, x); }
OVERLOAD bool __spirv_GroupLogicalAndKHR(int scope, int operation, bool x) { return logical(scope, operation, ALL, x); }
