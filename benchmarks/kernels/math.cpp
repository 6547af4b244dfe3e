// SYCL's arithmetic, to compare with Intel's library. vendor_math.cpp has what is compared with native code.

#include "kernel.h"

#include <sycl/sycl.hpp>

using namespace sycl;

#define X data[i]
#define Y data[i + 1024]
#define Z data[i + 2048]
#define WHOLE reinterpret_cast<int *>(data)[i + 16384]

template <typename T> auto pointerTo(T &value) {
  return address_space_cast<access::address_space::private_space, access::decorated::no>(&value);
}

#define IN_EACH_TYPE(name, ...)                                                                                        \
  KERNEL(name##_half, half, __VA_ARGS__)                                                                               \
  KERNEL(name##_float, float, __VA_ARGS__)                                                                             \
  KERNEL(name##_double, double, __VA_ARGS__)
#define UNARY(name) IN_EACH_TYPE(name, X = sycl::name(X))
#define BINARY(name) IN_EACH_TYPE(name, X = sycl::name(X, Y))
#define TERNARY(name) IN_EACH_TYPE(name, X = sycl::name(X, Y, Z))
#define WITH_INT(name) IN_EACH_TYPE(name, X = sycl::name(X, WHOLE))
#define WITH_SECOND(name) IN_EACH_TYPE(name, auto second = X; X = sycl::name(X, pointerTo(second)); Y = second)
#define NATIVE(name) KERNEL(native_##name, float, X = native::name(X))
#define OF_VECTOR(name)                                                                                                \
  IN_EACH_TYPE(name, auto &p = reinterpret_cast<vec<std::decay_t<decltype(X)>, 4> *>(data)[i]; p += sycl::name(p))

UNARY(acos)
UNARY(acosh)
UNARY(acospi)
UNARY(asin)
UNARY(asinh)
UNARY(asinpi)
UNARY(atan)
UNARY(atanh)
UNARY(atanpi)
UNARY(cbrt)
UNARY(ceil)
UNARY(cos)
UNARY(cosh)
UNARY(cospi)
UNARY(erf)
UNARY(erfc)
UNARY(exp)
UNARY(exp2)
UNARY(exp10)
UNARY(expm1)
UNARY(fabs)
UNARY(floor)
UNARY(lgamma)
UNARY(log)
UNARY(log2)
UNARY(log10)
UNARY(log1p)
UNARY(logb)
UNARY(rint)
UNARY(round)
UNARY(rsqrt)
UNARY(sin)
UNARY(sinh)
UNARY(sinpi)
UNARY(sqrt)
UNARY(tan)
UNARY(tanh)
UNARY(tanpi)
UNARY(tgamma)
UNARY(trunc)
UNARY(degrees)
UNARY(sign)
BINARY(atan2)
BINARY(atan2pi)
BINARY(copysign)
BINARY(fdim)
BINARY(fmax)
BINARY(fmod)
BINARY(hypot)
BINARY(maxmag)
BINARY(nextafter)
BINARY(pow)
BINARY(powr)
BINARY(remainder)
BINARY(step)
TERNARY(clamp)
TERNARY(fma)
TERNARY(mad)
TERNARY(mix)
TERNARY(smoothstep)
WITH_INT(ldexp)
WITH_INT(pown)
WITH_INT(rootn)
WITH_SECOND(fract)
WITH_SECOND(modf)
WITH_SECOND(sincos)
NATIVE(cos)
NATIVE(exp)
NATIVE(exp10)
NATIVE(log)
NATIVE(log2)
NATIVE(recip)
NATIVE(rsqrt)
NATIVE(sin)
NATIVE(sqrt)
NATIVE(tan)
OF_VECTOR(length)
OF_VECTOR(normalize)

IN_EACH_TYPE(ilogb, WHOLE = sycl::ilogb(X))
IN_EACH_TYPE(isnormal, WHOLE = sycl::isnormal(X))
IN_EACH_TYPE(frexp, int second; X = sycl::frexp(X, pointerTo(second)); WHOLE = second)
IN_EACH_TYPE(lgamma_r, int second; X = sycl::lgamma_r(X, pointerTo(second)); WHOLE = second)
IN_EACH_TYPE(remquo, int second; X = sycl::remquo(X, Y, pointerTo(second)); WHOLE = second)

KERNEL(native_divide, float, X = native::divide(X, Y))
KERNEL(native_powr, float, X = native::powr(X, Y))
KERNEL(dot_float4, float4, X = dot(X, Y))
KERNEL(cross_float4, float4, X = cross(X, Y))
KERNEL(fast_length_float4, float4, X = fast_length(X))
KERNEL(fast_normalize_float4, float4, X = fast_normalize(X))
KERNEL(fma_half2, half2, X = sycl::fma(X, Y, Z))
KERNEL(fmax_half2, half2, X = sycl::fmax(X, Y))

#define INTEGER(name, ...)                                                                                             \
  KERNEL(name##_short, short, X = sycl::name(__VA_ARGS__))                                                             \
  KERNEL(name##_int, int, X = sycl::name(__VA_ARGS__))                                                                 \
  KERNEL(name##_ulong, uint64_t, X = sycl::name(__VA_ARGS__))

INTEGER(abs, X)
INTEGER(clz, X)
INTEGER(ctz, X)
INTEGER(popcount, X)
INTEGER(abs_diff, X, Y)
INTEGER(add_sat, X, Y)
INTEGER(hadd, X, Y)
INTEGER(mul_hi, X, Y)
INTEGER(rhadd, X, Y)
INTEGER(rotate, X, Y)
INTEGER(sub_sat, X, Y)
INTEGER(mad_hi, X, Y, Z)
INTEGER(mad_sat, X, Y, Z)
KERNEL(mad24_int, int, X = sycl::mad24(X, Y, Z))
KERNEL(mad_sat_long, int64_t, X = sycl::mad_sat(X, Y, Z))

#define CONVERT(From, To, mode)                                                                                        \
  KERNEL(From##_to_##To##_##mode, From,                                                                                \
         reinterpret_cast<To *>(data)[i + 16384] = vec<From, 1>(X).convert<To, rounding_mode::mode>()[0])

CONVERT(float, int, rte)
CONVERT(float, int, rtn)
CONVERT(double, long, rtp)
CONVERT(int, float, rtz)
CONVERT(long, float, rtp)
CONVERT(long, double, rtn)
CONVERT(float, half, rtz)
CONVERT(float, half, rtp)
CONVERT(double, float, rtn)
CONVERT(int, half, rtp)
