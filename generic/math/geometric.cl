// OpenCL's geometric functions, and SPIR-V's products of vectors.

#include "libspirv/target/math.h"

#define TYPES FLOATS
#define WIDTHS ALL_WIDTHS
#define BODY "generic/math/geometric.inc"
#include "libspirv/support/for_each_type.h"
