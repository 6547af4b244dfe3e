// Arithmetic with a rounding mode in its name, such as __imf_fadd_ru.

#include "generic/imf/names.h"
#include "libspirv/target/ieee.h"

#define OF_ONE(name, mode, T, operation)                                                                               \
  T name(T x) { return target_ieee(operation, x, x, x, mode); }
#define OF_TWO(name, mode, T, operation)                                                                               \
  T name(T x, T y) { return target_ieee(operation, x, y, y, mode); }
#define OF_THREE(name, mode, T, operation)                                                                             \
  T name(T x, T y, T z) { return target_ieee(operation, x, y, z, mode); }

IN_EVERY_MODE(OF_TWO, __imf_fadd_rn, __imf_fadd_rz, __imf_fadd_ru, __imf_fadd_rd, float, IEEE_ADD)
IN_EVERY_MODE(OF_TWO, __imf_fsub_rn, __imf_fsub_rz, __imf_fsub_ru, __imf_fsub_rd, float, IEEE_SUBTRACT)
IN_EVERY_MODE(OF_TWO, __imf_fmul_rn, __imf_fmul_rz, __imf_fmul_ru, __imf_fmul_rd, float, IEEE_MULTIPLY)
IN_EVERY_MODE(OF_TWO, __imf_fdiv_rn, __imf_fdiv_rz, __imf_fdiv_ru, __imf_fdiv_rd, float, IEEE_DIVIDE)
IN_EVERY_MODE(OF_ONE, __imf_frcp_rn, __imf_frcp_rz, __imf_frcp_ru, __imf_frcp_rd, float, IEEE_RECIP)
IN_EVERY_MODE(OF_ONE, __imf_sqrtf_rn, __imf_sqrtf_rz, __imf_sqrtf_ru, __imf_sqrtf_rd, float, IEEE_SQRT)
IN_EVERY_MODE(OF_THREE, __imf_fmaf_rn, __imf_fmaf_rz, __imf_fmaf_ru, __imf_fmaf_rd, float, IEEE_FMA)

IN_EVERY_MODE(OF_TWO, __imf_dadd_rn, __imf_dadd_rz, __imf_dadd_ru, __imf_dadd_rd, double, IEEE_ADD)
IN_EVERY_MODE(OF_TWO, __imf_dsub_rn, __imf_dsub_rz, __imf_dsub_ru, __imf_dsub_rd, double, IEEE_SUBTRACT)
IN_EVERY_MODE(OF_TWO, __imf_dmul_rn, __imf_dmul_rz, __imf_dmul_ru, __imf_dmul_rd, double, IEEE_MULTIPLY)
IN_EVERY_MODE(OF_TWO, __imf_ddiv_rn, __imf_ddiv_rz, __imf_ddiv_ru, __imf_ddiv_rd, double, IEEE_DIVIDE)
IN_EVERY_MODE(OF_ONE, __imf_drcp_rn, __imf_drcp_rz, __imf_drcp_ru, __imf_drcp_rd, double, IEEE_RECIP)
IN_EVERY_MODE(OF_ONE, __imf_sqrt_rn, __imf_sqrt_rz, __imf_sqrt_ru, __imf_sqrt_rd, double, IEEE_SQRT)
IN_EVERY_MODE(OF_THREE, __imf_fma_rn, __imf_fma_rz, __imf_fma_ru, __imf_fma_rd, double, IEEE_FMA)

float __imf_sqrtf(float x) { return __imf_sqrtf_rn(x); }
double __imf_sqrt(double x) { return __imf_sqrt_rn(x); }
float __imf_invf(float x) { return __imf_frcp_rn(x); }
double __imf_inv(double x) { return __imf_drcp_rn(x); }
float __imf_saturatef(float x) { return target_saturate(x); }
