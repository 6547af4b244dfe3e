OVERLOAD T target_atomic_load(const T *p, spirv_scope scope, ordering order) {
  T value;
  fence_before(scope, order == SEQ_CST ? SEQ_CST : RELAXED);
  LD(".b" SIZE " %[d], [%[a]];", [d] "=" REGISTER(value));
  fence_after(scope, order);
  return value;
}

OVERLOAD void target_atomic_store(T *p, spirv_scope scope, ordering order, T value) {
  fence_before(scope, order);
  ST(".b" SIZE " [%[a]], %[b];", /* no result */, [b] REGISTER(value));
}

#if BITS(T) == 16
// Retries only while it is the other half of the word that has changed.
static T compare_exchange_within_word(T *p, spirv_scope scope, ordering order, T expected, T desired) {
  const uint shift = (size_t)p % 4 * 8, others = ~(0xFFFFu << shift);
  uint *word = (uint *)(p - shift / 16);
  uint seen = target_atomic_load(word, scope, RELAXED), before;
  do {
    before = (seen & others) | (uint)expected << shift;
    seen = target_compare_exchange(word, scope, order, before, (seen & others) | (uint)desired << shift);
  } while (seen != before && (T)(seen >> shift) == expected);
  return seen >> shift;
}
#endif

OVERLOAD T target_compare_exchange(T *p, spirv_scope scope, ordering order, T expected, T desired) {
#if BITS(T) == 16
  if (!sm_at_least(70))
    return compare_exchange_within_word(p, scope, order, expected, desired);
#endif
  T seen;
  // PTX 1.1, and for .b16 PTX 6.3, sm_70
  ATOM(".cas.b" SIZE " %[d], [%[a]], %[b], %[c];", [d] "=" REGISTER(seen), [b] REGISTER(expected),
       [c] REGISTER(desired));
  return seen;
}
