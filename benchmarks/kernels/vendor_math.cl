// Each kernel has a namesake in vendor_math.cpp.

#include "kernel.h"

half __ocml_exp_f16(half), __ocml_cvtrtz_f16_f32(float);
half2 __ocml_exp_2f16(half2), __ocml_fma_2f16(half2, half2, half2);
float __ocml_exp_f32(float), __ocml_native_exp_f32(float), __ocml_ceil_f32(float), __ocml_cvtrtz_f32_s32(int);
double __ocml_log_f64(double);

KERNEL(exp_half, half, data[i] = __ocml_exp_f16(data[i]))
KERNEL(exp_half2, half2, data[i] = __ocml_exp_2f16(data[i]))
KERNEL(fma_half2, half2, data[i] = __ocml_fma_2f16(data[i], data[i], data[i]))
KERNEL(exp_float, float, data[i] = __ocml_exp_f32(data[i]))
KERNEL(log_double, double, data[i] = __ocml_log_f64(data[i]))
KERNEL(fast_exp, float, data[i] = __ocml_native_exp_f32(data[i]))
KERNEL(round_up_to_int, int, data[i] = __ocml_ceil_f32(as_float(data[i])))
KERNEL(truncate_to_float, int, data[i] = as_int(__ocml_cvtrtz_f32_s32(data[i])))
KERNEL(truncate_to_half, float, *(global half *)&data[i] = __ocml_cvtrtz_f16_f32(data[i]))
