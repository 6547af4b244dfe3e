// In the work-group forms the first sub-group combines the totals of all. It has a lane for each: it is whole unless
// it is the only one, and no work-group has more sub-groups than a sub-group has lanes.

// Makes the sub-group's total where that takes less than a scan, and says which lanes have it.
static OVERLOAD holders make_total(operator_kind op, T *x) {
  if (try_reduce(EVERY_LANE, op, x))
    return ALL_LANES;
  const T own = *x;
  if (try_fold(op, x)) {
    *x = has_whole_subgroups() ? *x : with_sign_of_zeros(EVERY_LANE, op, own, *x);
    return FIRST_LANE;
  }
  return has_whole_subgroups() && try_butterfly(op, x) ? ALL_LANES : NO_LANE;
}

// Lanes that all have the total all store it, which spares a test. Their NaNs may differ.
static OVERLOAD void store_total(local T *slot, T total, holders held_by) {
  if (held_by == FIRST_LANE && local_linear_id() % target_num_lanes() != 0)
    return;
#if IS(T, FLOATS)
  target_atomic_store((local UNSIGNED(T) *)slot, SCOPE_WORKGROUP, RELAXED, BIT_CAST(UNSIGNED(T), total));
#else
  *slot = total;
#endif
}

static OVERLOAD bool try_group_reduce(operator_kind op, T *x) {
  local T *totals = group_scratch(CONTRIBUTIONS), *results = group_scratch(RESULTS);
  const holders held_by = make_total(op, x);
  if (held_by == NO_LANE)
    return false;
  const uint id = local_linear_id(), lanes = target_num_lanes();
  store_total(&totals[id / lanes], *x, held_by);
  target_sync_group();
  if (is_among_first(MAX_GROUP_SIZE / lanes)) {
    T total = id * lanes < group_linear_size() ? totals[id] : RETURNING(neutral, T)(op);
    make_total(op, &total);
    if (held_by == FIRST_LANE)
      results[id] = total;
    else
      store_total(results, total, held_by);
  }
  target_sync_group();
  *x = results[0];
  return true;
}

// A whole sub-group has a lane for each one before it, so it can combine their totals for itself.
static OVERLOAD T total_before(operator_kind op, const local T *totals) {
  const uint id = local_linear_id(), lanes = target_num_lanes();
  T total = id % lanes < id / lanes ? totals[id % lanes] : RETURNING(neutral, T)(op);
  target_sync_group();
  try_butterfly(op, &total);
  return total;
}

static OVERLOAD T group_collective(group_operation operation, operator_kind op, T x) {
  if (operation == REDUCE && try_group_reduce(op, &x))
    return x;

  local T *totals = group_scratch(CONTRIBUTIONS), *running_totals = group_scratch(RESULTS);
  const uint id = local_linear_id(), lanes = target_num_lanes(), last_id = group_linear_size() - 1;
  const bool is_whole = has_whole_subgroups();
  T inclusive = operation == REDUCE ? scan_to_total(EVERY_LANE, op, x) : dense_scan(EVERY_LANE, op, x, lanes);
  if (operation == REDUCE && !is_whole)
    inclusive = with_sign_of_zeros(EVERY_LANE, op, x, inclusive);
  if (is_whole ? id % lanes == lanes - 1 : id == __builtin_elementwise_min(id | (lanes - 1), last_id))
    totals[id / lanes] = inclusive;
  target_sync_group();
  if (is_whole && lanes == 32 && BITS(T) <= 32) {
    const T before = total_before(op, totals);
    if (operation == INCLUSIVE_SCAN)
      return combine(op, before, inclusive);
    return combine(op, before, dense_exclusive(EVERY_LANE, op, x, inclusive));
  }
  // The slots beyond the last sub-group hold leftovers, which a scan carries only into slots that nobody reads.
  if (is_among_first(MAX_GROUP_SIZE / lanes))
    running_totals[id] = dense_scan(lanes_below(MAX_GROUP_SIZE / lanes), op, totals[id], MAX_GROUP_SIZE / lanes);
  target_sync_group();

  if (operation == REDUCE)
    return running_totals[last_id / lanes];
  const T within = operation == INCLUSIVE_SCAN ? inclusive : dense_exclusive(EVERY_LANE, op, x, inclusive);
  return id < lanes ? within : combine(op, running_totals[id / lanes - 1], within);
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
