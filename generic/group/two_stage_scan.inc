// A work-group's scan or reduction in two stages, for any type and any size. Each sub-group scans its values and stores the
// total. The first sub-group scans those, and each work-item then adds what came before its sub-group.

static OVERLOAD T scan_in_two_stages(group_operation operation, operator_kind op, T x) {
  local T *totals = group_scratch(CONTRIBUTIONS), *running_totals = group_scratch(RESULTS);
  const uint id = local_linear_id(), lanes = target_num_lanes(), last_id = group_linear_size() - 1;
  const bool is_whole = has_whole_subgroups();
  T inclusive = operation == REDUCE ? scan_to_total(EVERY_LANE, op, x) : dense_scan(EVERY_LANE, op, x, lanes);
  if (operation == REDUCE && !is_whole)
    inclusive = with_sign_of_zeros(EVERY_LANE, op, x, inclusive);
  if (is_whole ? id % lanes == lanes - 1 : id == __builtin_elementwise_min(id | (lanes - 1), last_id))
    totals[id / lanes] = inclusive;
  target_sync_group();
  if (is_whole && lanes == 32 && BITS(T) <= 32)
    return finish_scan_alone(operation, op, totals, x, inclusive);
  // The slots beyond the last sub-group hold leftovers, which a scan carries only into slots that nobody reads.
  if (is_among_first(MAX_GROUP_SIZE / lanes))
    running_totals[id] = dense_scan(lanes_below(MAX_GROUP_SIZE / lanes), op, totals[id], MAX_GROUP_SIZE / lanes);
  target_sync_group();

  if (operation == REDUCE)
    return running_totals[last_id / lanes];
  const T within = operation == INCLUSIVE_SCAN ? inclusive : dense_exclusive(EVERY_LANE, op, x, inclusive);
  return id < lanes ? within : combine(op, running_totals[id / lanes - 1], within);
}
