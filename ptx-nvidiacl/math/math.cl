// Scalar math over libdevice, which has float and double and obeys the user's flags. Half is computed in float.

#include "libspirv/target/ieee.h"
#include "libspirv/target/math.h"
#include "ptx-nvidiacl/libdevice.h"
#include "ptx-nvidiacl/reflect.h"

// What libdevice computes in, for a T.
#define WORK CONCAT(WORK_, T)
#define WORK_half float
#define WORK_float float
#define WORK_double double
#define WORK_int int

// LLVM would narrow libdevice's comparisons to half, where a subnormal can be zero to one step and not to the next.
// A second argument stays as it is, since it is often a constant that libdevice has a short way for.
// Workaround: narrowed-comparison.
static OVERLOAD float widened(half x) { return target_ieee_widen(x); }
static OVERLOAD float widened(float x) { return x; }
static OVERLOAD double widened(double x) { return x; }

#define FROM_LIBDEVICE(function, name, ...)                                                                            \
  __attribute__((const)) WORK LIBDEVICE(name)(WORK __VA_OPT__(, CONCAT(WORK_, __VA_ARGS__)));                          \
  OVERLOAD T function PARAMETERS(__VA_ARGS__) { return LIBDEVICE(name)(widened(x) __VA_OPT__(, y)); }

#define TYPES FLOATS
#define WIDTHS SCALAR
#define BODY "ptx-nvidiacl/math/math.inc"
#include "libspirv/support/for_each_type.h"

float target_normalize(float x, __private float *exponent) {
  const bool is_subnormal = !flushes_to_zero() && x < SMALLEST_NORMAL(float);
  const uint bits = as_uint(is_subnormal ? x * 0x1p24f : x), excess = (bits - as_uint(M_SQRT1_2_F)) & 0xFF800000;
  *exponent = multiply_add((float)(int)excess, 0x1p-23f, is_subnormal ? -24.0f : 0.0f);
  return as_float(bits - excess);
}

// In two steps, of which only the second can leave the normal numbers.
float target_scale(float x, int exponent) {
  const uint first = exponent >> 1;
  return as_float(as_uint(x) + (first << 23)) * as_float((exponent - first + 127) << 23);
}

bool target_has_half_arithmetic(void) { return sm_at_least(53); }
