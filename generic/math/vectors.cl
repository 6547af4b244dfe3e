// The vector forms of the target's scalar math.

#include "libspirv/target/math.h"

#define UNARY(name) SPLIT_UNARY(__spirv_ocl_##name)
#define BINARY(name, Y) SPLIT_BINARY(__spirv_ocl_##name, Y)

#define TYPES FLOATS
#define WIDTHS ALL_WIDTHS
#define BODY "generic/math/vectors.inc"
#include "libspirv/support/for_each_type.h"
