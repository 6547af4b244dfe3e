#include "libspirv/target/optional.h"
#include "ptx-nvidiacl/reflect.h"

// {min,max}.type d, a, b; fma.rn{.relu}.type d, a, b, c; PTX 7.0, sm_80
#define OPERATE(type, reg)                                                                                             \
  do {                                                                                                                 \
    if (operation == BFLOAT_MIN)                                                                                       \
      __asm__("min" type " %0, %1, %2;" : "=" reg(*x) : reg(*x), reg(y));                                              \
    else if (operation == BFLOAT_MAX)                                                                                  \
      __asm__("max" type " %0, %1, %2;" : "=" reg(*x) : reg(*x), reg(y));                                              \
    else if (operation == BFLOAT_FMA)                                                                                  \
      __asm__("fma.rn" type " %0, %1, %2, %3;" : "=" reg(*x) : reg(*x), reg(y), reg(z));                               \
    else                                                                                                               \
      __asm__("fma.rn.relu" type " %0, %1, %2, %3;" : "=" reg(*x) : reg(*x), reg(y), reg(z));                          \
  } while (0)

bool target_try_bfloat(bfloat_operation operation, ushort *x, ushort y, ushort z) {
  if (!sm_at_least(80))
    return false;
  OPERATE(".bf16", "h");
  return true;
}

bool target_try_bfloat_pair(bfloat_operation operation, uint *x, uint y, uint z) {
  if (!sm_at_least(80))
    return false;
  OPERATE(".bf16x2", "r");
  return true;
}
