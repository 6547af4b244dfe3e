#define WORD UNSIGNED(T)

static OVERLOAD T update(operator_kind op, T *p, int scope, int semantics, T value) {
  const ordering order = ordering_of(semantics);
  if (target_try_atomic_update(op, p, scope, order, &value))
    return value;
  // Bits are compared, not values: a NaN would never equal itself.
  WORD seen = target_atomic_load((WORD *)p, scope, RELAXED), expected;
  do {
    expected = seen;
    const T combined = combine(op, BIT_CAST(T, expected), value);
    const WORD desired = BIT_CAST(WORD, combined);
    // Most minimums and maximums change nothing, and one that orders nothing then need not contend for the word.
    if ((op == MIN || op == MAX) && order == RELAXED && desired == expected)
      break;
    seen = target_compare_exchange((WORD *)p, scope, order, expected, desired);
  } while (seen != expected);
  return BIT_CAST(T, seen);
}

#define SPACE generic
#include "generic/atomic/atomic_space.inc"
#define SPACE global
#include "generic/atomic/atomic_space.inc"
#define SPACE local
#include "generic/atomic/atomic_space.inc"

#undef WORD
