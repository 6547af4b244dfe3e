// atom{.sem}{.scope}{.space}.op.type d, [a], b; PTX 3.1, sm_32 but where noted
#define ATOM(qualifiers, address, op_and_type)                                                                         \
  __asm__ volatile("atom" qualifiers op_and_type SIZE " %0, [%1], %2;"                                                 \
                   : "=" REGISTER(bits)                                                                                \
                   : "l"(address), REGISTER(bits)                                                                      \
                   : "memory")

#if IS(T, SIGNED_INTEGERS)
#define KIND "s"
#else
#define KIND "u"
#endif

#define ATOM_EXCH(...) ATOM(__VA_ARGS__, ".exch.b")
#define ATOM_AND(...) ATOM(__VA_ARGS__, ".and.b")
#define ATOM_OR(...) ATOM(__VA_ARGS__, ".or.b")
#define ATOM_XOR(...) ATOM(__VA_ARGS__, ".xor.b")
#define ATOM_MIN(...) ATOM(__VA_ARGS__, ".min." KIND)
#define ATOM_MAX(...) ATOM(__VA_ARGS__, ".max." KIND)
#define ATOM_ADD(...) ATOM(__VA_ARGS__, ".add.u")
// For .f64 PTX 5.0, sm_60. For .f32 in global memory the hardware flushes subnormals.
#define ATOM_ADD_FLOAT(...) ATOM(__VA_ARGS__, ".add.f")
// PTX 6.3, sm_70
#define ATOM_ADD_HALF(...) ATOM(__VA_ARGS__, ".add.noftz.f")

OVERLOAD bool target_try_atomic_update(operator_kind op, T *p, spirv_scope scope, ordering order, T *value) {
  UNSIGNED(T) bits = BIT_CAST(UNSIGNED(T), *value);
  if (op == REPLACE && BITS(T) > 16)
    ORDERED_ATOM(ATOM_EXCH);
#if IS(T, HALF)
  else if (op == ADD && sm_at_least(70))
    ORDERED_ATOM(ATOM_ADD_HALF);
#elif IS(T, FLOATS)
  else if (op == ADD && sm_at_least(BITS(T) == 64 ? 60 : 20))
    ORDERED_ATOM(ATOM_ADD_FLOAT);
#else
  else if (op == ADD)
    ORDERED_ATOM(ATOM_ADD);
  else if (op == MIN)
    ORDERED_ATOM(ATOM_MIN);
  else if (op == MAX)
    ORDERED_ATOM(ATOM_MAX);
  else if (op == AND)
    ORDERED_ATOM(ATOM_AND);
  else if (op == OR)
    ORDERED_ATOM(ATOM_OR);
  else if (op == XOR)
    ORDERED_ATOM(ATOM_XOR);
#endif
  else
    return false;
  *value = BIT_CAST(T, bits);
  return true;
}

#undef KIND
