// The atomic builtins, for every type and address space.

#include "libspirv/target/atomic.h"

#define TYPES (ATOMIC_INTEGERS | FLOATS)
#define WIDTHS SCALAR
#define BODY "generic/atomic/atomic_type.inc"
#include "libspirv/support/for_each_type.h"
