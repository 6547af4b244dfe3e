// The builtins for one type, T, and one address SPACE.

OVERLOAD T __spirv_AtomicLoad(SPACE T *p, int scope, int semantics) {
  return BIT_CAST(T, target_atomic_load((WORD *)p, scope, ordering_of(semantics)));
}

OVERLOAD void __spirv_AtomicStore(SPACE T *p, int scope, int semantics, T value) {
  target_atomic_store((WORD *)p, scope, ordering_of(semantics), BIT_CAST(WORD, value));
}

OVERLOAD T __spirv_AtomicCompareExchange(SPACE T *p, int scope, int if_equal, int if_unequal, T desired, T expected) {
  const ordering order = ordering_of(if_equal | if_unequal);
  return BIT_CAST(T,
                  target_compare_exchange((WORD *)p, scope, order, BIT_CAST(WORD, expected), BIT_CAST(WORD, desired)));
}

OVERLOAD T __spirv_AtomicExchange(SPACE T *p, int scope, int semantics, T value) {
  return update(REPLACE, p, scope, semantics, value);
}

#if IS(T, FLOATS)
OVERLOAD T __spirv_AtomicFAddEXT(SPACE T *p, int scope, int semantics, T value) {
  return update(ADD, p, scope, semantics, value);
}
OVERLOAD T __spirv_AtomicFMinEXT(SPACE T *p, int scope, int semantics, T value) {
  return update(MIN, p, scope, semantics, value);
}
OVERLOAD T __spirv_AtomicFMaxEXT(SPACE T *p, int scope, int semantics, T value) {
  return update(MAX, p, scope, semantics, value);
}
#else
OVERLOAD T __spirv_AtomicIAdd(SPACE T *p, int scope, int semantics, T value) {
  return update(ADD, p, scope, semantics, value);
}
OVERLOAD T __spirv_AtomicISub(SPACE T *p, int scope, int semantics, T value) {
  return update(ADD, p, scope, semantics, (T) - (WORD)value);
}
OVERLOAD T __spirv_AtomicAnd(SPACE T *p, int scope, int semantics, T value) {
  return update(AND, p, scope, semantics, value);
}
OVERLOAD T __spirv_AtomicOr(SPACE T *p, int scope, int semantics, T value) {
  return update(OR, p, scope, semantics, value);
}
OVERLOAD T __spirv_AtomicXor(SPACE T *p, int scope, int semantics, T value) {
  return update(XOR, p, scope, semantics, value);
}
OVERLOAD T __spirv_AtomicIIncrement(SPACE T *p, int scope, int semantics) {
  return update(ADD, p, scope, semantics, (T)1);
}
OVERLOAD T __spirv_AtomicIDecrement(SPACE T *p, int scope, int semantics) {
  return update(ADD, p, scope, semantics, (T)-1);
}
#endif

#if IS(T, SIGNED_INTEGERS)
OVERLOAD T __spirv_AtomicSMin(SPACE T *p, int scope, int semantics, T value) {
  return update(MIN, p, scope, semantics, value);
}
OVERLOAD T __spirv_AtomicSMax(SPACE T *p, int scope, int semantics, T value) {
  return update(MAX, p, scope, semantics, value);
}
#elif IS(T, UNSIGNED_INTEGERS)
OVERLOAD T __spirv_AtomicUMin(SPACE T *p, int scope, int semantics, T value) {
  return update(MIN, p, scope, semantics, value);
}
OVERLOAD T __spirv_AtomicUMax(SPACE T *p, int scope, int semantics, T value) {
  return update(MAX, p, scope, semantics, value);
}
#endif

#undef SPACE
