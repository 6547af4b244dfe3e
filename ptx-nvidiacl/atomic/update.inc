// atom{.sem}{.scope}{.space}.op.type d, [a], b; PTX 3.1, sm_32 but where noted
#define UPDATE(op_and_type) ATOM(op_and_type " %[d], [%[a]], %[b];", [d] "=" REGISTER(bits), [b] REGISTER(bits))

OVERLOAD bool target_try_atomic_update(operator_kind op, T *p, spirv_scope scope, ordering order, T *value) {
  UNSIGNED(T) bits = BIT_CAST(UNSIGNED(T), *value);
  if (op == REPLACE && BITS(T) > 16)
    UPDATE(".exch.b" SIZE);
#if IS(T, HALF)
  // PTX 6.3, sm_70
  else if (op == ADD && sm_at_least(70))
    UPDATE(".add.noftz.f16");
#elif IS(T, FLOATS)
  // For .f64 PTX 5.0, sm_60. For .f32 in global memory the hardware flushes subnormals.
  else if (op == ADD && sm_at_least(BITS(T) == 64 ? 60 : 20))
    UPDATE(".add.f" SIZE);
  // Floats are ordered as their bits are, and negative ones in reverse.
  else if ((op == MIN || op == MAX) && !__builtin_isnan(*value)) {
    const bool is_negative = bits >> (BITS(T) - 1);
    if (op == MAX && is_negative)
      UPDATE(".min.u" SIZE);
    else if (op == MAX)
      UPDATE(".max.s" SIZE);
    else if (is_negative)
      UPDATE(".max.u" SIZE);
    else
      UPDATE(".min.s" SIZE);
    // A NaN of one sign has won, and must still be replaced.
    if (__builtin_isnan(BIT_CAST(T, bits)) && bits >> (BITS(T) - 1) == (op == MIN))
      return false;
  }
#else
  else if (op == ADD)
    UPDATE(".add.u" SIZE);
#if IS(T, SIGNED_INTEGERS)
  else if (op == MIN)
    UPDATE(".min.s" SIZE);
  else if (op == MAX)
    UPDATE(".max.s" SIZE);
#else
  else if (op == MIN)
    UPDATE(".min.u" SIZE);
  else if (op == MAX)
    UPDATE(".max.u" SIZE);
#endif
  else if (op == AND)
    UPDATE(".and.b" SIZE);
  else if (op == OR)
    UPDATE(".or.b" SIZE);
  else if (op == XOR)
    UPDATE(".xor.b" SIZE);
#endif
  else
    return false;
  *value = BIT_CAST(T, bits);
  return true;
}
