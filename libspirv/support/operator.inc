// Integers wrap. Of a NaN and a number, MIN and MAX choose the number.
static inline OVERLOAD T combine(operator_kind op, T a, T b) {
  switch (op) {
  case MIN:
    return __builtin_elementwise_min(a, b);
  case MAX:
    return __builtin_elementwise_max(a, b);
#if IS(T, FLOATS)
  case ADD:
    return a + b;
  case MUL:
    return a * b;
#else
  case ADD:
    return (ulong)a + (ulong)b;
  case MUL:
    return (ulong)a * (ulong)b;
  case AND:
  case ALL:
    return a & b;
  case OR:
  case ANY:
    return a | b;
  case XOR:
    return a ^ b;
#endif
  case REPLACE:
    return b;
  default:
    __builtin_trap();
  }
}

static inline T RETURNING(identity, T)(operator_kind op) {
  switch (op) {
  case MUL:
  case ALL:
    return 1;
  case MIN:
    return HIGHEST(T);
  case MAX:
    return LOWEST(T);
  case AND:
    return -1;
  default:
    return 0;
  }
}

// Unlike SYCL's identity, this leaves even a NaN and a negative zero as they are.
static inline T RETURNING(neutral, T)(operator_kind op) {
#if IS(T, FLOATS)
  if (op != MUL)
    return op == ADD ? -0.0f : NAN;
#endif
  return RETURNING(identity, T)(op);
}
