#pragma once

#include "libspirv/support/forward.h"

// OCML's names end in their types: OCML(exp, float) is __ocml_exp_f32.
#define OCML(name, type) CONCAT(CONCAT(__ocml_, name), CONCAT(OCML_, type))
#define OCML_int _s32
#define OCML_uint _u32
#define OCML_long _s64
#define OCML_ulong _u64
#define OCML_half _f16
#define OCML_float _f32
#define OCML_double _f64

#define FROM_OCML(function, name, ...)                                                                                 \
  __attribute__((const)) T OCML(name, T) PARAMETERS(__VA_ARGS__);                                                      \
  OVERLOAD FORWARD(function, OCML(name, T), __VA_ARGS__)
