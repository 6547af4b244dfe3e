#if IS(T, ATOMIC_WORDS)
OVERLOAD T target_atomic_load(const T *p, spirv_scope scope, ordering order) {
  return __scoped_atomic_load_n(p, clang_order(order == SEQ_CST ? SEQ_CST : order & ACQUIRE), clang_scope(scope));
}

OVERLOAD void target_atomic_store(T *p, spirv_scope scope, ordering order, T value) {
  __scoped_atomic_store_n(p, value, clang_order(order == SEQ_CST ? SEQ_CST : order & RELEASE), clang_scope(scope));
}

// Workaround: variable-orders.
OVERLOAD T target_compare_exchange(T *p, spirv_scope scope, ordering order, T expected, T desired) {
  ON_ANY_MEMORY {
    if (order == RELAXED)
      COMPARE_EXCHANGE(__ATOMIC_RELAXED, __ATOMIC_RELAXED);
    else if (order == ACQUIRE)
      COMPARE_EXCHANGE(__ATOMIC_ACQUIRE, __ATOMIC_ACQUIRE);
    else if (order == RELEASE)
      COMPARE_EXCHANGE(__ATOMIC_RELEASE, __ATOMIC_RELAXED);
    else if (order == ACQ_REL)
      COMPARE_EXCHANGE(__ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE);
    else
      COMPARE_EXCHANGE(__ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST);
  }
  return expected;
}
#endif

#if IS(T, ATOMIC_INTEGERS | FLOATS)
static OVERLOAD bool try_update(operator_kind op, T *p, spirv_scope scope, ordering order, T *value) {
#if IS(T, FLOATS)
  const bool is_device_memory = assumes_device_memory(scope);
  // The back end's loop would go on where ours sees that nothing is left to change.
  const bool has_instruction = IS(T, FLOAT) && gfx_generation() >= 12 && scope != SCOPE_SYSTEM;
  if ((op == MIN || op == MAX) && !is_device_memory && !has_instruction && !target_is_local(p))
    return false;
  if (op != REPLACE)
    p = (T *)((char *)p + divergent_zero());
#else
  const bool is_device_memory = __oclc_amdgpu_reflect("AMDGPU_OCLC_UNSAFE_INT_ATOMICS");
  if (!is_device_memory && op != ADD && op != REPLACE && !updates_in_cache(scope) && !target_is_local(p))
    return false;
#endif
  if (is_device_memory)
    ON_DEVICE_MEMORY {
#include "amdgcn-amdhsa/atomic/update.inc"
    }
  else
    ON_ANY_MEMORY {
#include "amdgcn-amdhsa/atomic/update.inc"
    }
  return true;
}

#if IS(T, FLOAT | DOUBLE)
#include "amdgcn-amdhsa/atomic/sum.inc"
#endif

OVERLOAD bool target_try_atomic_update(operator_kind op, T *p, spirv_scope scope, ordering order, T *value) {
#if IS(T, FLOAT | DOUBLE)
  if (op == ADD) {
    *value = add_together(p, scope, order, *value);
    return true;
  }
#endif
  return try_update(op, p, scope, order, value);
}
#endif
