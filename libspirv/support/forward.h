// The one way to declare or forward a function of one or two arguments. Each macro's last argument is the scalar type of
// the function's second parameter, and is left out if there is none.

#pragma once

#include "libspirv/support/types.h"

#define PARAMETERS(...) (TN x __VA_OPT__(, VECTOR(__VA_ARGS__, N) y))
#define ARGUMENTS(...) (x __VA_OPT__(, y))

// FORWARD(f, g, int) defines f(TN x, int y) as g(x, y).
#define FORWARD(name, callee, ...)                                                                                     \
  TN name PARAMETERS(__VA_ARGS__) { return callee ARGUMENTS(__VA_ARGS__); }

// A function with C linkage has a name for each type.
#define BY_TYPE(for_float, for_double) CONCAT(NAME_FOR_, T)(for_float, for_double)
#define NAME_FOR_float(for_float, for_double) for_float
#define NAME_FOR_double(for_float, for_double) for_double
