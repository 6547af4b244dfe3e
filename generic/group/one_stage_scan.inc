// The end of a work-group's scan, where the sub-groups are whole and `totals` holds the total of each. A sub-group has a lane
// for each one before it, so it combines their totals for itself and waits for no other. `inclusive` is its scan of `x`.

static OVERLOAD T finish_scan_alone(group_operation operation, operator_kind op, const local T *totals, T x,
                                    T inclusive) {
  const uint id = local_linear_id(), lanes = target_num_lanes();
  T before = id % lanes < id / lanes ? totals[id % lanes] : RETURNING(neutral, T)(op);
  target_sync_group();
  try_butterfly(op, &before);
  if (operation == INCLUSIVE_SCAN)
    return combine(op, before, inclusive);
  return combine(op, before, dense_exclusive(EVERY_LANE, op, x, inclusive));
}
