// Adding a float or a double. Where all the active lanes add to one address, the highest adds their total, and orders
// memory for them.

// By the builtin, which the consumer inlines: at -O0 only that folds the tests of the GPU's generation.
OVERLOAD T __spirv_GroupNonUniformFAdd(int scope, int operation, T x);

// A lane's part in an addition.
typedef struct {
  // What it adds itself, if `adds`, and what the lanes below it bring.
  T addend, before;
  uint adds;
  // The lane that adds for all, or EACH_ALONE.
  uint adder;
} TYPED(share);

// For lanes whose addresses have the same low word. Out of line, since every addition has this path and few take it.
static __attribute__((noinline)) OVERLOAD TYPED(share) share_out(uint high_word, T value) {
  const ulong active = target_active_lanes();
  if (__builtin_popcountl(active) == 1 || !is_same_in_all_lanes(high_word))
    return (TYPED(share)){value, 0, true, EACH_ALONE};
  const T scanned = __spirv_GroupNonUniformFAdd(SCOPE_SUBGROUP, EXCLUSIVE_SCAN, value);
  // The scan begins with +0, which would change a -0.
  const T before = target_lane_id() == lowest_lane(active) ? (T)-0.0f : scanned;
  return (TYPED(share)){before + value, before, target_lane_id() == highest_lane(active), highest_lane(active)};
}

static OVERLOAD T from_lane(T x, uint lane) {
  const uint2 words = as_uint2((ulong)BIT_CAST(UNSIGNED(T), x));
  const uint low = target_broadcast(EVERY_LANE, words.lo, lane);
  return BIT_CAST(
      T, (UNSIGNED(T))as_ulong((uint2)(low, BITS(T) == 64 ? target_broadcast(EVERY_LANE, words.hi, lane) : 0)));
}

// One round of the loop that the back end would make. Leaves in `*value` what `*p` held, if it succeeds.
static OVERLOAD bool try_add_once(T *p, spirv_scope scope, ordering order, T *value) {
  const UNSIGNED(T) seen = target_atomic_load((UNSIGNED(T) *)p, scope, RELAXED);
  const T sum = BIT_CAST(T, seen) + *value;
  if (target_compare_exchange((UNSIGNED(T) *)p, scope, order, seen, BIT_CAST(UNSIGNED(T), sum)) != seen)
    return false;
  *value = BIT_CAST(T, seen);
  return true;
}

// Both ways have the same atomic: LLVM would merge two, and drop what they say about the memory.
// Workaround: merged-atomics.
static OVERLOAD T add_together(T *p, spirv_scope scope, ordering order, T value) {
  // Constants are the same in all lanes.
  bool compares = __builtin_constant_p(scope) && __builtin_constant_p(order);
  // Addresses that are expected to differ are compared only where lanes have spoilt each other's attempt.
  if (compares && !__libspirv_lanes_may_share((size_t)p)) {
    compares = adds_by_loop(p, scope);
    if (compares && __builtin_expect(try_add_once(p, scope, order, &value), true))
      return value;
  }
  TYPED(share) share = {value, 0, true, EACH_ALONE};
  if (compares && __builtin_expect(is_same_in_all_lanes((size_t)p), false))
    share = share_out((size_t)p >> 32, value);
  if (share.adder != EACH_ALONE && order & RELEASE)
    target_sync_lanes(EVERY_LANE);
  T seen = 0;
  if (share.adds)
    seen = share.addend, try_update(ADD, p, scope, order, &seen);
  if (share.adder == EACH_ALONE)
    return seen;
  if (order & ACQUIRE)
    target_sync_lanes(EVERY_LANE);
  return from_lane(seen, share.adder) + share.before;
}
