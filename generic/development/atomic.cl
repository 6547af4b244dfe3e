// The atomic flag of DPC++'s development branch.

#include "libspirv/support/types.h"

OVERLOAD int __spirv_AtomicExchange(int *p, int scope, int semantics, int value);
OVERLOAD void __spirv_AtomicStore(int *p, int scope, int semantics, int value);

#define SPACE_BODY "generic/development/atomic.inc"
#include "libspirv/target/for_each_space.h"
