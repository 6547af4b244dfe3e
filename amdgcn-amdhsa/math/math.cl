// Scalar math over OCML, which has all three types and obeys the user's flags.

#include "amdgcn-amdhsa/ocml.h"
#include "libspirv/target/bfloat.h"
#include "libspirv/target/math.h"

#define UNARY(name)                                                                                                    \
  __attribute__((const)) T OCML(name, T)(T);                                                                           \
  OVERLOAD T __spirv_ocl_##name(T x) { return OCML(name, T)(x); }
#define BINARY(name, Y)                                                                                                \
  __attribute__((const)) T OCML(name, T)(T, Y);                                                                        \
  OVERLOAD T __spirv_ocl_##name(T x, Y y) { return OCML(name, T)(x, y); }

#define TYPES FLOATS
#define WIDTHS SCALAR
#define BODY "amdgcn-amdhsa/math/math.inc"
#include "libspirv/support/for_each_type.h"

float target_fast_exp2(float x) { return __builtin_amdgcn_exp2f(x); }
float target_fast_log2(float x) { return __builtin_amdgcn_logf(x); }
float target_fast_sqrt(float x) { return __builtin_amdgcn_sqrtf(x); }
float target_fast_rsqrt(float x) { return __builtin_amdgcn_rsqf(x); }
float target_fast_recip(float x) { return __builtin_amdgcn_rcpf(x); }

// The instructions take whole turns.
float target_fast_sin(float x) { return __builtin_amdgcn_sinf(x * (M_1_PI_F / 2)); }
float target_fast_cos(float x) { return __builtin_amdgcn_cosf(x * (M_1_PI_F / 2)); }

bool target_has_half_arithmetic(void) { return true; }

bool target_try_bfloat(bfloat_operation, ushort *, ushort, ushort) { return false; }
bool target_try_bfloat_pair(bfloat_operation, uint *, uint, uint) { return false; }
