#if IS(T, ATOMIC_WORDS)
OVERLOAD T target_atomic_load(const T *p, spirv_scope scope, ordering order) {
  return __scoped_atomic_load_n(p, clang_order(order == SEQ_CST ? SEQ_CST : order & ACQUIRE), clang_scope(scope));
}

OVERLOAD void target_atomic_store(T *p, spirv_scope scope, ordering order, T value) {
  __scoped_atomic_store_n(p, value, clang_order(order == SEQ_CST ? SEQ_CST : order & RELEASE), clang_scope(scope));
}

OVERLOAD T target_compare_exchange(T *p, spirv_scope scope, ordering order, T expected, T desired) {
  const ordering on_failure = order == SEQ_CST ? SEQ_CST : order & ACQUIRE;
  ON_ANY_MEMORY {
    __scoped_atomic_compare_exchange_n(p, &expected, desired, false, clang_order(order), clang_order(on_failure),
                                       clang_scope(scope));
  }
  return expected;
}
#endif

#if IS(T, ATOMIC_INTEGERS | FLOATS)
OVERLOAD bool target_try_atomic_update(operator_kind op, T *p, spirv_scope scope, ordering order, T *value) {
  const int how = clang_order(order), where = clang_scope(scope);
#if IS(T, FLOATS)
  if (op != REPLACE && __oclc_amdgpu_reflect("AMDGPU_OCLC_UNSAFE_FP_ATOMICS") && scope != SCOPE_SYSTEM) {
    ON_DEVICE_MEMORY {
      *value = op == ADD   ? __scoped_atomic_fetch_add(p, *value, how, where)
               : op == MIN ? __scoped_atomic_fetch_min(p, *value, how, where)
                           : __scoped_atomic_fetch_max(p, *value, how, where);
    }
    return true;
  }
#endif
  ON_ANY_MEMORY {
    if (op == ADD)
      *value = __scoped_atomic_fetch_add(p, *value, how, where);
    else if (op == MIN)
      *value = __scoped_atomic_fetch_min(p, *value, how, where);
    else if (op == MAX)
      *value = __scoped_atomic_fetch_max(p, *value, how, where);
#if IS(T, INTEGERS)
    else if (op == AND)
      *value = __scoped_atomic_fetch_and(p, *value, how, where);
    else if (op == OR)
      *value = __scoped_atomic_fetch_or(p, *value, how, where);
    else if (op == XOR)
      *value = __scoped_atomic_fetch_xor(p, *value, how, where);
#endif
    else
      *value = BIT_CAST(T, __scoped_atomic_exchange_n((UNSIGNED(T) *)p, BIT_CAST(UNSIGNED(T), *value), how, where));
  }
  return true;
}
#endif
