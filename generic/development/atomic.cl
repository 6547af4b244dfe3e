// The atomic flag of DPC++'s development branch.

#include "libspirv/support/types.h"

OVERLOAD int __spirv_AtomicExchange(int *p, int scope, int semantics, int value);
OVERLOAD void __spirv_AtomicStore(int *p, int scope, int semantics, int value);

#define FLAG_IN(space)                                                                                                 \
  OVERLOAD bool __spirv_AtomicFlagTestAndSet(space int *flag, int scope, int semantics) {                              \
    return __spirv_AtomicExchange(flag, scope, semantics, 1);                                                          \
  }                                                                                                                    \
  OVERLOAD void __spirv_AtomicFlagClear(space int *flag, int scope, int semantics) {                                   \
    __spirv_AtomicStore(flag, scope, semantics, 0);                                                                    \
  }

FLAG_IN(generic)
FLAG_IN(global)
FLAG_IN(local)
