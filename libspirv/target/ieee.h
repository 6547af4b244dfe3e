// The operations of IEEE 754, each rounded once as `mode` says. Whatever the program's floating-point model, they keep
// subnormals and are not merged with other operations. `operation` and `mode` are constants.

#pragma once

#include "libspirv/target/convert.h"
#include "libspirv/target/optional.h"

typedef enum { IEEE_ADD, IEEE_SUBTRACT, IEEE_MULTIPLY, IEEE_FMA, IEEE_DIVIDE, IEEE_RECIP, IEEE_SQRT } ieee_operation;

// An operation ignores the operands that it has no use for.
OVERLOAD float target_ieee(ieee_operation operation, float x, float y, float z, rounding mode);
OVERLOAD double target_ieee(ieee_operation operation, double x, double y, double z, rounding mode);

// Exact, also for a subnormal.
float target_ieee_widen(half x);

// Into the range from +0 to 1. A NaN gives +0.
float target_saturate(float x);

#define IEEE_TYPES (SHORT | USHORT | CONVERTED_TYPES)

#define TYPES IEEE_TYPES
#define WIDTHS SCALAR
#define BODY "libspirv/target/ieee.inc"
#include "libspirv/support/for_each_type.h"
