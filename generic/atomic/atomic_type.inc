#define WORD UNSIGNED(T)

static OVERLOAD T update(operator_kind op, T *p, int scope, int semantics, T value) {
  const ordering order = ordering_of(semantics);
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

#define SPACE generic
#include "generic/atomic/atomic_space.inc"
#define SPACE global
#include "generic/atomic/atomic_space.inc"
#define SPACE local
#include "generic/atomic/atomic_space.inc"

#undef WORD
