// The functions that are an instruction or a few, and whose results are exact or correctly rounded.

#include "libspirv/target/math.h"

#define TYPES FLOATS
#define WIDTHS ALL_WIDTHS
#define BODY "generic/math/exact.inc"
#include "libspirv/support/for_each_type.h"
