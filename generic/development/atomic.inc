OVERLOAD bool __spirv_AtomicFlagTestAndSet(SPACE int *flag, int scope, int semantics) {
  return __spirv_AtomicExchange(flag, scope, semantics, 1);
}

OVERLOAD void __spirv_AtomicFlagClear(SPACE int *flag, int scope, int semantics) {
  __spirv_AtomicStore(flag, scope, semantics, 0);
}
