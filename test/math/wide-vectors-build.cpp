// DPC++'s NVPTX back end crashes on a call that passes a vector of floats, so each wrapper in its headers must be inlined,
// however long the function is. `./dev exhaustive` takes every function, type and width.
//
// REQUIRES: dpcpp, nvidia
// RUN: rm -rf %t && mkdir %t
// RUN: %{icpx-nvidia} -fsycl-targets=nvidia_gpu_sm_90 %if exhaustive %{ -DEXHAUSTIVE %} -fsycl-device-code-split=off -fsycl-link -save-offload-code=%t %s -o %t/linked
// RUN: cat %t/*.s | FileCheck %s --implicit-check-not='.func{{.*}}sycl'

// A long function is called for each element, and a short one is not.
// CHECK:     .func{{.*}}each_lgamma
// CHECK-NOT: each_exp2f

#include <sycl/sycl.hpp>

using namespace sycl;

/// More than once, or the wrapper would be inlined for having a single caller.
template <typename Vector, typename Function> void callThrice(queue &queue, Vector *data, Function function) {
  queue.single_task([=] { data[0] = function(data[1]) + function(data[2]) + function(data[3]); });
}

#define CALL(expression) callThrice(queue, data, [](const Vector &x) { return expression; });

template <typename Vector> void submit(queue &queue, Vector *data) {
  using Whole = vec<int, Vector::size()>;
  const auto withPointer = [](auto &result) {
    return address_space_cast<access::address_space::private_space, access::decorated::no>(&result);
  };
  callThrice(queue, data, [=](const Vector &x) {
    Vector cosine;
    return sincos(x, withPointer(cosine)) + cosine;
  });
  callThrice(queue, data, [=](const Vector &x) {
    Whole quotient;
    return remquo(x, data[4], withPointer(quotient)) + quotient.template convert<typename Vector::element_type>();
  });
  // clang-format off
  CALL(lgamma(x)) CALL(exp2(x)) CALL(pow(x, x))
#ifdef EXHAUSTIVE
#define CALL_WITH(Second, name) callThrice(queue, data, [=](const Vector &x) { Second second; return name(x, withPointer(second)); });
  CALL_WITH(Whole, frexp) CALL_WITH(Whole, lgamma_r) CALL_WITH(Vector, fract) CALL_WITH(Vector, modf)
  CALL(acos(x)) CALL(acosh(x)) CALL(acospi(x)) CALL(asin(x)) CALL(asinh(x)) CALL(asinpi(x)) CALL(atan(x))
  CALL(atanh(x)) CALL(atanpi(x)) CALL(cbrt(x)) CALL(cos(x)) CALL(cosh(x)) CALL(cospi(x)) CALL(erf(x)) CALL(erfc(x))
  CALL(exp(x)) CALL(exp10(x)) CALL(expm1(x)) CALL(log(x)) CALL(log10(x)) CALL(log1p(x)) CALL(log2(x)) CALL(logb(x))
  CALL(round(x)) CALL(rsqrt(x)) CALL(sin(x)) CALL(sinh(x)) CALL(sinpi(x)) CALL(sqrt(x)) CALL(tan(x)) CALL(tanh(x))
  CALL(tanpi(x)) CALL(tgamma(x)) CALL(atan2(x, -x)) CALL(atan2pi(x, -x)) CALL(fmod(x * x, x)) CALL(hypot(x, x * x))
  CALL(nextafter(x, x * x)) CALL(powr(x, x)) CALL(remainder(x * x, x)) CALL(pown(x, ilogb(x))) CALL(rootn(x, ilogb(x)))
  CALL(ldexp(x, ilogb(x))) CALL(smoothstep(x, x * x, -x))
#endif
  // clang-format on
}

template <typename T, int... Widths> void submitEach(queue &queue, void *data) {
  (submit(queue, static_cast<vec<T, Widths> *>(data)), ...);
}

void submitAll(queue &queue, void *data) {
#ifdef EXHAUSTIVE
  submitEach<half, 2, 3, 4, 8, 16>(queue, data);
  submitEach<float, 2, 3, 4, 8, 16>(queue, data);
  submitEach<double, 2, 3, 4, 8, 16>(queue, data);
#else
  submitEach<float, 4, 16>(queue, data);
  submitEach<double, 2>(queue, data);
#endif
}
