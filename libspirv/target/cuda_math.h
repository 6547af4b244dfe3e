// The functions of CUDA's math library that round. On NVIDIA they are libdevice's, as nvcc's are.

#pragma once

#include "libspirv/target/cuda_math_functions.h"
#include "libspirv/target/math.h"

// The upper word of 1 / x, from the upper word of x. Subnormals are flushed.
double target_rough_recip(double x);

#define DECLARE_CUDA(builtin, name, ...) OVERLOAD T target_cuda_##name PARAMETERS(__VA_ARGS__);

#define TYPES (FLOAT | DOUBLE)
#define WIDTHS SCALAR
#define BODY "libspirv/target/cuda_math.inc"
#include "libspirv/support/for_each_type.h"
