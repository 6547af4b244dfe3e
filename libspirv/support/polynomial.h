// Horner's rule for floats, with the constant term first.

#pragma once

#include "libspirv/support/floating.h"

static inline OVERLOAD float polynomial(float x, float a, float b) { return multiply_add(b, x, a); }
static inline OVERLOAD float polynomial(float x, float a, float b, float c) {
  return multiply_add(polynomial(x, b, c), x, a);
}
static inline OVERLOAD float polynomial(float x, float a, float b, float c, float d) {
  return multiply_add(polynomial(x, b, c, d), x, a);
}
static inline OVERLOAD float polynomial(float x, float a, float b, float c, float d, float e) {
  return multiply_add(polynomial(x, b, c, d, e), x, a);
}
static inline OVERLOAD float polynomial(float x, float a, float b, float c, float d, float e, float f) {
  return multiply_add(polynomial(x, b, c, d, e, f), x, a);
}
static inline OVERLOAD float polynomial(float x, float a, float b, float c, float d, float e, float f, float g) {
  return multiply_add(polynomial(x, b, c, d, e, f, g), x, a);
}
static inline OVERLOAD float polynomial(float x, float a, float b, float c, float d, float e, float f, float g,
                                        float h) {
  return multiply_add(polynomial(x, b, c, d, e, f, g, h), x, a);
}
