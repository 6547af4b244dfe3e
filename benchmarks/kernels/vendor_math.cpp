// Each kernel has a namesake in vendor_math.cu and vendor_math.cl.

#include "kernel.h"

#include <sycl/builtins.hpp>

using namespace sycl;

template <typename To, rounding_mode Mode, typename From> To rounded(From x) {
  return vec<From, 1>(x).template convert<To, Mode>()[0];
}

KERNEL(exp_half, half, data[i] = sycl::exp(data[i]))
KERNEL(exp_half2, half2, data[i] = sycl::exp(data[i]))
KERNEL(fma_half2, half2, data[i] = sycl::fma(data[i], data[i], data[i]))
KERNEL(exp_float, float, data[i] = sycl::exp(data[i]))
KERNEL(log_double, double, data[i] = sycl::log(data[i]))
KERNEL(fast_exp, float, data[i] = native::exp(data[i]))
KERNEL(round_up_to_int, float, data[i] = bit_cast<float>(rounded<int, rounding_mode::rtp>(data[i])))
KERNEL(truncate_to_float, int, data[i] = bit_cast<int>(rounded<float, rounding_mode::rtz>(data[i])))
KERNEL(truncate_to_half, float, *reinterpret_cast<half *>(&data[i]) = rounded<half, rounding_mode::rtz>(data[i]))
