// The bit fields and the remainder of DPC++'s development branch.

#include "libspirv/support/vector.h"

#define TYPES ALL_TYPES
#define WIDTHS ALL_WIDTHS
#define BODY "generic/development/arithmetic.inc"
#include "libspirv/support/for_each_type.h"
