// The vector forms of the target's scalar math.

#include "libspirv/target/math.h"

#define FOR_ONE_ELEMENT(builtin, name, ...) static PER_ELEMENT OVERLOAD FORWARD(each_##name, builtin, __VA_ARGS__)
#define FOR_A_VECTOR(builtin, name, ...)                                                                               \
  static SPLIT(each_##name, __VA_ARGS__) OVERLOAD FORWARD(builtin, each_##name, __VA_ARGS__)

#define TYPES FLOATS
#define WIDTHS ALL_WIDTHS
#define BODY "generic/math/vectors.inc"
#include "libspirv/support/for_each_type.h"
