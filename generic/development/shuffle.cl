// The shuffles as DPC++'s development branch names them. The scope is always the sub-group.

#include "libspirv/support/types.h"

#define TYPES ALL_TYPES
#define WIDTHS ALL_WIDTHS
#define BODY "generic/development/shuffle.inc"
#include "libspirv/support/for_each_type.h"
