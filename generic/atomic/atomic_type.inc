#define WORD UNSIGNED(T)

static OVERLOAD T update_alone(operator_kind op, T *p, int scope, ordering order, T value) {
  // Most minimums and maximums change nothing, and one that orders nothing then need not contend for the word.
  const bool may_skip = (op == MIN || op == MAX) && order == RELAXED;
  T seen = 0;
  if (may_skip) {
    seen = BIT_CAST(T, target_atomic_load((WORD *)p, scope, RELAXED));
    if (op == MIN ? seen <= value : seen >= value)
      return seen;
  }
  if (target_try_atomic_update(op, p, scope, order, &value))
    return value;
  if (!may_skip)
    seen = BIT_CAST(T, target_atomic_load((WORD *)p, scope, RELAXED));
  // Bits are compared, not values: a NaN would never equal itself.
  WORD expected;
  do {
    expected = BIT_CAST(WORD, seen);
    const T combined = combine(op, seen, value);
    seen = BIT_CAST(T, target_compare_exchange((WORD *)p, scope, order, expected, BIT_CAST(WORD, combined)));
  } while (BIT_CAST(WORD, seen) != expected && !(may_skip && (op == MIN ? seen <= value : seen >= value)));
  return seen;
}

#if IS(T, FLOAT | DOUBLE)
// Out of line, since every addition has this path and few take it.
static __attribute__((noinline)) OVERLOAD T sum_of_lower_lanes(T value) {
  return masked_collective(EVERY_LANE, EXCLUSIVE_SCAN, ADD, value);
}

// Where all the active lanes add to one address, the highest adds their total, and orders memory for them. Both ways
// share one atomic: LLVM would merge two, and drop what they say about the memory.
static OVERLOAD T add_together(T *p, int scope, int semantics, T value) {
  const ordering order = ordering_of(semantics);
  // Constants are the same in all lanes.
  const bool is_shared =
      __builtin_constant_p(scope) && __builtin_constant_p(semantics) && is_shared_by_lanes((size_t)p);
  uint last = 0;
  T before = 0, seen = 0;
  if (__builtin_expect(is_shared, false)) {
    last = highest_lane(target_active_lanes());
    before = sum_of_lower_lanes(value);
    value += before;
    if (order & RELEASE)
      target_sync_lanes(EVERY_LANE);
  }
  if (!is_shared || target_lane_id() == last)
    seen = update_alone(ADD, p, scope, order, value);
  if (!is_shared)
    return seen;
  if (order & ACQUIRE)
    target_sync_lanes(EVERY_LANE);
  return broadcast_lane(EVERY_LANE, seen, last) + before;
}
#endif

static OVERLOAD T update(operator_kind op, T *p, int scope, int semantics, T value) {
#if IS(T, FLOAT | DOUBLE)
  if (op == ADD && target_adds_together())
    return add_together(p, scope, semantics, value);
#endif
  return update_alone(op, p, scope, ordering_of(semantics), value);
}

#define SPACE generic
#include "generic/atomic/atomic_space.inc"
#define SPACE global
#include "generic/atomic/atomic_space.inc"
#define SPACE local
#include "generic/atomic/atomic_space.inc"

#undef WORD
