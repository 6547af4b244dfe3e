// Scalar math over libdevice, which has float and double and obeys the user's flags. Half is computed in float.

#include "libspirv/target/math.h"
#include "ptx-nvidiacl/reflect.h"

#define LIBDEVICE(name) CONCAT(__nv_##name, CONCAT(LIBDEVICE_, T))
#define LIBDEVICE_half f
#define LIBDEVICE_float f
#define LIBDEVICE_double

// What libdevice computes in, for a T.
#define WORK CONCAT(WORK_, T)
#define WORK_half float
#define WORK_float float
#define WORK_double double
#define WORK_int int

#define UNARY(name)                                                                                                    \
  __attribute__((const)) WORK LIBDEVICE(name)(WORK);                                                                   \
  OVERLOAD T __spirv_ocl_##name(T x) { return LIBDEVICE(name)(x); }
#define BINARY(name, Y)                                                                                                \
  __attribute__((const)) WORK LIBDEVICE(name)(WORK, CONCAT(WORK_, Y));                                                 \
  OVERLOAD T __spirv_ocl_##name(T x, Y y) { return LIBDEVICE(name)(x, y); }

#define TYPES FLOATS
#define WIDTHS SCALAR
#define BODY "ptx-nvidiacl/math/math.inc"
#include "libspirv/support/for_each_type.h"

bool target_has_half_arithmetic(void) { return sm_at_least(53); }
