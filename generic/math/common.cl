// OpenCL's common functions.

#include "libspirv/support/floating.h"

#define TYPES FLOATS
#define WIDTHS ALL_WIDTHS
#define BODY "generic/math/common.inc"
#include "libspirv/support/for_each_type.h"
