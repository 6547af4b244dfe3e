// The vector forms of the target's scalar math.

#include "libspirv/target/math.h"

#define UNARY(name)                                                                                                    \
  static PER_ELEMENT OVERLOAD T each_##name(T x) { return __spirv_ocl_##name(x); }
#define BINARY(name, Y)                                                                                                \
  static PER_ELEMENT OVERLOAD T each_##name(T x, Y y) { return __spirv_ocl_##name(x, y); }

#define TYPES FLOATS
#define WIDTHS SCALAR
#define BODY "generic/math/vectors.inc"
#include "libspirv/support/for_each_type.h"

#undef UNARY
#undef BINARY
#define UNARY(name)                                                                                                    \
  static SPLIT_UNARY(each_##name) OVERLOAD TN __spirv_ocl_##name(TN x) { return each_##name(x); }
#define BINARY(name, Y)                                                                                                \
  static SPLIT_BINARY(each_##name, Y) OVERLOAD TN __spirv_ocl_##name(TN x, VECTOR(Y, N) y) { return each_##name(x, y); }

#define TYPES FLOATS
#define WIDTHS VECTORS
#define BODY "generic/math/vectors.inc"
#include "libspirv/support/for_each_type.h"
