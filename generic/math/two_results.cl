// The functions that store a second result through a pointer.

#include "libspirv/target/math.h"

#define TYPES FLOATS
#define WIDTHS ALL_WIDTHS
#define BODY "generic/math/two_results.inc"
#include "libspirv/support/for_each_type.h"
