static OVERLOAD T among_active(int operation, operator_kind op, T x) {
  return masked_collective(EVERY_LANE, operation, op, x);
}

// A builtin that takes a cluster size has only one operation.
static OVERLOAD T in_clusters(operator_kind op, T x, uint size) {
  return sparse_collective(target_active_lanes(), CLUSTERED_REDUCE, op, x, size);
}

OVERLOAD T __spirv_GroupNonUniformBroadcast(int, T x, uint lane) { return broadcast_lane(EVERY_LANE, x, lane); }

#if IS(T, FLOATS)
OVERLOAD T __spirv_GroupNonUniformFAdd(int, int operation, T x) { return among_active(operation, ADD, x); }
OVERLOAD T __spirv_GroupNonUniformFAdd(int, int, T x, uint size) { return in_clusters(ADD, x, size); }
OVERLOAD T __spirv_GroupNonUniformFMul(int, int operation, T x) { return among_active(operation, MUL, x); }
OVERLOAD T __spirv_GroupNonUniformFMul(int, int, T x, uint size) { return in_clusters(MUL, x, size); }
OVERLOAD T __spirv_GroupNonUniformFMin(int, int operation, T x) { return among_active(operation, MIN, x); }
OVERLOAD T __spirv_GroupNonUniformFMin(int, int, T x, uint size) { return in_clusters(MIN, x, size); }
OVERLOAD T __spirv_GroupNonUniformFMax(int, int operation, T x) { return among_active(operation, MAX, x); }
OVERLOAD T __spirv_GroupNonUniformFMax(int, int, T x, uint size) { return in_clusters(MAX, x, size); }
#else
OVERLOAD T __spirv_GroupNonUniformIAdd(int, int operation, T x) { return among_active(operation, ADD, x); }
OVERLOAD T __spirv_GroupNonUniformIAdd(int, int, T x, uint size) { return in_clusters(ADD, x, size); }
OVERLOAD T __spirv_GroupNonUniformIMul(int, int operation, T x) { return among_active(operation, MUL, x); }
OVERLOAD T __spirv_GroupNonUniformIMul(int, int, T x, uint size) { return in_clusters(MUL, x, size); }
OVERLOAD T __spirv_GroupNonUniformBitwiseAnd(int, int operation, T x) { return among_active(operation, AND, x); }
OVERLOAD T __spirv_GroupNonUniformBitwiseAnd(int, int, T x, uint size) { return in_clusters(AND, x, size); }
OVERLOAD T __spirv_GroupNonUniformBitwiseOr(int, int operation, T x) { return among_active(operation, OR, x); }
OVERLOAD T __spirv_GroupNonUniformBitwiseOr(int, int, T x, uint size) { return in_clusters(OR, x, size); }
OVERLOAD T __spirv_GroupNonUniformBitwiseXor(int, int operation, T x) { return among_active(operation, XOR, x); }
OVERLOAD T __spirv_GroupNonUniformBitwiseXor(int, int, T x, uint size) { return in_clusters(XOR, x, size); }
#endif

#if IS(T, SIGNED_INTEGERS)
OVERLOAD T __spirv_GroupNonUniformSMin(int, int operation, T x) { return among_active(operation, MIN, x); }
OVERLOAD T __spirv_GroupNonUniformSMin(int, int, T x, uint size) { return in_clusters(MIN, x, size); }
OVERLOAD T __spirv_GroupNonUniformSMax(int, int operation, T x) { return among_active(operation, MAX, x); }
OVERLOAD T __spirv_GroupNonUniformSMax(int, int, T x, uint size) { return in_clusters(MAX, x, size); }
#elif IS(T, UNSIGNED_INTEGERS)
OVERLOAD T __spirv_GroupNonUniformUMin(int, int operation, T x) { return among_active(operation, MIN, x); }
OVERLOAD T __spirv_GroupNonUniformUMin(int, int, T x, uint size) { return in_clusters(MIN, x, size); }
OVERLOAD T __spirv_GroupNonUniformUMax(int, int operation, T x) { return among_active(operation, MAX, x); }
OVERLOAD T __spirv_GroupNonUniformUMax(int, int, T x, uint size) { return in_clusters(MAX, x, size); }
#endif
