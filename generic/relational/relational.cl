// Comparisons and classes of floating-point values, and selections between values of any type.

#include "libspirv/support/floating.h"

#define TYPES FLOATS
#define WIDTHS ALL_WIDTHS
#define BODY "generic/relational/compare.inc"
#include "libspirv/support/for_each_type.h"

#define TYPES ALL_TYPES
#define WIDTHS ALL_WIDTHS
#define BODY "generic/relational/select.inc"
#include "libspirv/support/for_each_type.h"
