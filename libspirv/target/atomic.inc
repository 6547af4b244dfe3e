#if IS(T, ATOMIC_WORDS)
// Of `order` a load ignores a release and a store an acquire, unless it is SEQ_CST.
OVERLOAD T target_atomic_load(const T *p, spirv_scope scope, ordering order);
OVERLOAD void target_atomic_store(T *p, spirv_scope scope, ordering order, T value);

// Returns what `*p` held. It is strong: it stores whenever that equals `expected`.
OVERLOAD T target_compare_exchange(T *p, spirv_scope scope, ordering order, T expected, T desired);
#endif

#if IS(T, ATOMIC_INTEGERS | FLOATS)
// Combines `*value` into `*p`, and leaves in `*value` what `*p` held. Returns false, having done nothing, where that
// would take a loop of compare-exchanges, and for an operator that the target does not know.
OVERLOAD bool target_try_atomic_update(operator_kind op, T *p, spirv_scope scope, ordering order, T *value);
#endif
