T TYPED(__gpu_read_first_lane)(ulong mask, T x) { return broadcast_lane(mask, x, lowest_lane(present_lanes(mask))); }

T TYPED(__gpu_shuffle_idx)(ulong mask, uint index, T x, uint width) {
  const uint source = (target_lane_id() & -width) | (index & (width - 1));
  const T value = select_lane(mask, x, source);
  return mask >> source & 1 ? value : 0;
}

T TYPED(__gpu_lane_sum)(ulong mask, T x) { return masked_collective(mask, REDUCE, ADD, x); }
T TYPED(__gpu_prefix_scan_add)(ulong mask, T x) { return masked_collective(mask, INCLUSIVE_SCAN, ADD, x); }
T TYPED(__gpu_lane_scan)(ulong mask, T x) { return TYPED(__gpu_prefix_scan_add)(mask, x); }

#if IS(T, INTEGERS)
ulong TYPED(__gpu_match_any)(ulong mask, T x) {
  ulong equal = 0;
  if (target_try_match(mask, x, BITS(T) == 64, &equal))
    return equal;
  // A round for each distinct value.
  for (ulong unmatched = present_lanes(mask); unmatched;) {
    const bool matches = x == shuffle_lanes(mask, x, lowest_lane(unmatched));
    const ulong matching = target_ballot(mask, matches);
    equal = matches ? matching : equal;
    unmatched &= ~matching;
  }
  return equal;
}

ulong TYPED(__gpu_match_all)(ulong mask, T x) {
  return target_all(mask, x == TYPED(__gpu_read_first_lane)(mask, x)) ? present_lanes(mask) : 0;
}
#endif
