#include "generic/group/one_stage_scan.inc"
#include "generic/group/two_stage_reduction.inc"
#include "generic/group/two_stage_scan.inc"

static OVERLOAD T group_collective(group_operation operation, operator_kind op, T x) {
  if (operation == REDUCE && try_reduce_in_two_stages(op, &x))
    return x;
  return scan_in_two_stages(operation, op, x);
}

static OVERLOAD T subgroup_collective(group_operation operation, operator_kind op, T x) {
  mark_collective(SCOPE_SUBGROUP, 0);
  if (operation != REDUCE || !has_whole_subgroups())
    return dense_collective(EVERY_LANE, operation, op, x);
  if (try_butterfly(op, &x))
    return x;
  return broadcast_lane(EVERY_LANE, scan_to_total(EVERY_LANE, op, x), target_num_lanes() - 1);
}

static OVERLOAD T collective(int scope, int operation, operator_kind op, T x) {
  return is_subgroup(scope) ? subgroup_collective(operation, op, x) : group_collective(operation, op, x);
}

OVERLOAD T __spirv_GroupBroadcast(int scope, T x, uint id) {
  mark_collective(scope, id);
  if (is_subgroup(scope))
    return broadcast_lane(EVERY_LANE, x, id);
  volatile local T *slot = group_scratch(CONTRIBUTIONS);
  if (local_linear_id() == id)
    *slot = x;
  target_sync_group();
  x = *slot;
  target_sync_group();
  return x;
}

OVERLOAD T __spirv_GroupBroadcast(int scope, T x, ulong id) { return __spirv_GroupBroadcast(scope, x, (uint)id); }
OVERLOAD T __spirv_GroupBroadcast(int scope, T x, ulong2 id) {
  return __spirv_GroupBroadcast(scope, x, linear_id_of(id.x, id.y, 0));
}
OVERLOAD T __spirv_GroupBroadcast(int scope, T x, ulong3 id) {
  return __spirv_GroupBroadcast(scope, x, linear_id_of(id.x, id.y, id.z));
}

#if IS(T, FLOATS)
OVERLOAD T __spirv_GroupFAdd(int scope, int operation, T x) { return collective(scope, operation, ADD, x); }
OVERLOAD T __spirv_GroupFMulKHR(int scope, int operation, T x) { return collective(scope, operation, MUL, x); }
OVERLOAD T __spirv_GroupFMin(int scope, int operation, T x) { return collective(scope, operation, MIN, x); }
OVERLOAD T __spirv_GroupFMax(int scope, int operation, T x) { return collective(scope, operation, MAX, x); }
#else
OVERLOAD T __spirv_GroupIAdd(int scope, int operation, T x) { return collective(scope, operation, ADD, x); }
OVERLOAD T __spirv_GroupIMulKHR(int scope, int operation, T x) { return collective(scope, operation, MUL, x); }
OVERLOAD T __spirv_GroupBitwiseAndKHR(int scope, int operation, T x) { return collective(scope, operation, AND, x); }
OVERLOAD T __spirv_GroupBitwiseOrKHR(int scope, int operation, T x) { return collective(scope, operation, OR, x); }
OVERLOAD T __spirv_GroupBitwiseXorKHR(int scope, int operation, T x) { return collective(scope, operation, XOR, x); }
#endif

#if IS(T, SIGNED_INTEGERS)
OVERLOAD T __spirv_GroupSMin(int scope, int operation, T x) { return collective(scope, operation, MIN, x); }
OVERLOAD T __spirv_GroupSMax(int scope, int operation, T x) { return collective(scope, operation, MAX, x); }
#elif IS(T, UNSIGNED_INTEGERS)
OVERLOAD T __spirv_GroupUMin(int scope, int operation, T x) { return collective(scope, operation, MIN, x); }
OVERLOAD T __spirv_GroupUMax(int scope, int operation, T x) { return collective(scope, operation, MAX, x); }
#endif
