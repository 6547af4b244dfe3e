// The operators of collectives and atomics. Signedness comes from the type.

#pragma once

#include "libspirv/support/types.h"

// ANY and ALL are OR and AND of values that are 0 or 1. REPLACE gives the second operand.
typedef enum { ADD, MUL, MIN, MAX, AND, OR, XOR, ANY, ALL, REPLACE } operator_kind;

#define TYPES ALL_TYPES
#define WIDTHS SCALAR
#define BODY "libspirv/support/operator.inc"
#include "libspirv/support/for_each_type.h"
