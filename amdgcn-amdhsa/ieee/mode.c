// Each function sets the MODE register for one instruction. It stays a call, or else the program's own arithmetic could
// be scheduled between the two writes. OCML's functions of this kind leave subnormals flushed.
// Workaround: mode-writes.

#include "amdgcn-amdhsa/ieee/mode.h"

#pragma STDC FENV_ACCESS ON

// hwreg(HW_REG_MODE, 0, 8) has two bits each for the rounding of floats and of doubles, and then for their subnormals.
enum { ARITHMETIC_MODE = 1 | (8 - 1) << 11, KEEP_SUBNORMALS = 0xF0 };

#define FUSED(name, rounding, T)                                                                                       \
  __attribute__((noinline)) T name##_##T(T x, T y, T z) {                                                              \
    const unsigned saved = __builtin_amdgcn_s_getreg(ARITHMETIC_MODE);                                                 \
    __builtin_amdgcn_s_setreg(ARITHMETIC_MODE, KEEP_SUBNORMALS | (rounding) << 2 | (rounding));                        \
    const T result = _Generic(x, float: __builtin_fmaf(x, y, z), double: __builtin_fma(x, y, z));                      \
    __builtin_amdgcn_s_setreg(ARITHMETIC_MODE, saved);                                                                 \
    return result;                                                                                                     \
  }
#define FOR_BOTH_TYPES(name, rounding) FUSED(name, rounding, float) FUSED(name, rounding, double)

FOR_BOTH_TYPES(fused_nearest, 0)
FOR_BOTH_TYPES(fused_up, 1)
FOR_BOTH_TYPES(fused_down, 2)
FOR_BOTH_TYPES(fused_inward, 3)
