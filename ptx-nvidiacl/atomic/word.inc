// ld.volatile.type d, [a]; PTX 1.1. ld.{relaxed,acquire}.scope.type d, [a]; PTX 6.0, sm_70
#define LOAD(qualifiers, address)                                                                                      \
  __asm__ volatile("ld" qualifiers ".b" SIZE " %0, [%1];" : "=" REGISTER(value) : "l"(address) : "memory")

OVERLOAD T target_atomic_load(const T *p, spirv_scope scope, ordering order) {
  T value;
  fence_before(scope, order == SEQ_CST ? SEQ_CST : RELAXED);
  if (!sm_at_least(70))
    WITH_SPACE(LOAD, ".volatile");
  else if (order & ACQUIRE)
    WITH_SCOPE(LOAD, ".acquire");
  else
    WITH_SCOPE(LOAD, ".relaxed");
  fence_after(scope, order);
  return value;
}

// st.volatile.type [a], b; PTX 1.1. st.{relaxed,release}.scope.type [a], b; PTX 6.0, sm_70
#define STORE(qualifiers, address)                                                                                     \
  __asm__ volatile("st" qualifiers ".b" SIZE " [%0], %1;" : : "l"(address), REGISTER(value) : "memory")

OVERLOAD void target_atomic_store(T *p, spirv_scope scope, ordering order, T value) {
  fence_before(scope, order);
  if (!sm_at_least(70))
    WITH_SPACE(STORE, ".volatile");
  else if (order == RELEASE || order == ACQ_REL)
    WITH_SCOPE(STORE, ".release");
  else
    WITH_SCOPE(STORE, ".relaxed");
}

// atom{.sem}{.scope}{.space}.cas.type d, [a], b, c; PTX 1.1, and for .b16 PTX 6.3, sm_70
#define COMPARE_EXCHANGE(qualifiers, address)                                                                          \
  __asm__ volatile("atom" qualifiers ".cas.b" SIZE " %0, [%1], %2, %3;"                                                \
                   : "=" REGISTER(seen)                                                                                \
                   : "l"(address), REGISTER(expected), REGISTER(desired)                                               \
                   : "memory")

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
  ORDERED_ATOM(COMPARE_EXCHANGE);
  return seen;
}
