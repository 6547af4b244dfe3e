// The statements of try_update. What they may assume of the memory comes from the block around them.

const int how = clang_order(order), where = clang_scope(scope);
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
else if (op == REPLACE)
  *value = BIT_CAST(T, __scoped_atomic_exchange_n((UNSIGNED(T) *)p, BIT_CAST(UNSIGNED(T), *value), how, where));
else
  return false;
