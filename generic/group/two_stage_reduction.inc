// A work-group's reduction in two stages. Each sub-group reduces its values and stores the total, and the first sub-group
// reduces those. It has a lane for each: it is whole unless it is the only one, and no work-group has more sub-groups than a
// sub-group has lanes.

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

// Returns false, having done nothing, where a sub-group has no shorter way to its total than a scan.
static OVERLOAD bool try_reduce_in_two_stages(operator_kind op, T *x) {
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
