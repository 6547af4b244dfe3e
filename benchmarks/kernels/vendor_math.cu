// Each kernel has a namesake in vendor_math.cpp.

#include "kernel.h"

#include <cuda_fp16.h>

KERNEL(exp_half, half, data[i] = hexp(data[i]))
KERNEL(exp_half2, half2, data[i] = h2exp(data[i]))
KERNEL(fma_half2, half2, data[i] = __hfma2(data[i], data[i], data[i]))
KERNEL(exp_float, float, data[i] = expf(data[i]))
KERNEL(log_double, double, data[i] = log(data[i]))
KERNEL(fast_exp, float, data[i] = __expf(data[i]))
KERNEL(round_up_to_int, float, data[i] = __int_as_float(__float2int_ru(data[i])))
KERNEL(truncate_to_float, int, data[i] = __float_as_int(__int2float_rz(data[i])))
KERNEL(truncate_to_half, float, *reinterpret_cast<half *>(&data[i]) = __float2half_rz(data[i]))
