// CUDA's math library, and the further names that Intel gives its functions for three grades of accuracy.

#include "generic/imf/names.h"
#include "libspirv/target/cuda_math.h"
#include "libspirv/target/ieee.h"

#define FROM_TARGET(builtin, name, ...) FORWARD(builtin, target_cuda_##name, __VA_ARGS__)

// High accuracy is within 1 ULP, which a float reaches by way of a double. The default serves the two lower grades.
#define GRADES(name, high, double_high, low, double_low, fast, double_fast, ...)                                       \
  T BY_TYPE(high, double_high) PARAMETERS(__VA_ARGS__) {                                                               \
    return target_cuda_##name((double)x __VA_OPT__(, (double)y));                                                      \
  }                                                                                                                    \
  FROM_TARGET(BY_TYPE(low, double_low), name, __VA_ARGS__)                                                             \
  FROM_TARGET(BY_TYPE(fast, double_fast), name, __VA_ARGS__)

#define TYPES (FLOAT | DOUBLE)
#define WIDTHS SCALAR
#define BODY "generic/imf/math.inc"
#include "libspirv/support/for_each_type.h"

double __imf_rcp64h(double x) { return target_rough_recip(x); }
