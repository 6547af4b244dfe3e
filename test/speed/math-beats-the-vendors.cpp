// Each float function that is ours takes at least a fifth less than the vendor's, which Intel's library calls.
//
// REQUIRES: adapter, nvidia, amd
// DEFINE: %{run} = libspirv-run --stats=%t.ours.json %t.ours && libspirv-run --stats=%t.intel.json %t.intel
// DEFINE: %{compare} = %{python} %S/Inputs/own_math.py %{build}
// RUN: %{sycl sm_90} %s -o %t.ours && %{sycl-intel sm_90} %s -o %t.intel && %{run}
// RUN: %{compare} sm_90 %t.ours %t.intel Sin=.8 Cos=.8 Pow=.8 Powr=.8 Erf=.8 Atan2=.8
// RUN: %{sycl gfx90a} %s -o %t.ours && %{sycl-intel gfx90a} %s -o %t.intel && %{run}
// RUN: %{compare} gfx90a %t.ours %t.intel Sin=.8 Cos=.8 Pow=.5 Powr=.5 Erf=.8 Atan2=.8 Tanh=.8 Log1p=.8

#include <sycl/builtins.hpp>
#include <sycl/detail/core.hpp>
#include <sycl/properties/queue_properties.hpp>
#include <sycl/usm.hpp>

#include <random>

#define RUN(Name, ...)                                                                                                 \
  queue.parallel_for<Name>(sycl::nd_range<1>(Items, Items), [=](sycl::nd_item<1> item) {                               \
    const size_t i = item.get_local_id(0);                                                                             \
    const float x = in[i], y = in[Items + i];                                                                          \
    out[i] = __VA_ARGS__;                                                                                              \
    out[Items + i] = y;                                                                                                \
  })

class Frame;
class Sin;
class Cos;
class Pow;
class Powr;
class Tanh;
class Erf;
class Log1p;
class Atan2;

int main() {
  constexpr size_t Items = 256;
  sycl::queue queue{sycl::property::queue::in_order()};
  float *in = sycl::malloc_shared<float>(4 * Items, queue), *out = in + 2 * Items;
  std::generate(in, out, [random = std::mt19937()]() mutable { return float(random()) * 0x1p-30F; });
  RUN(Frame, x);
  RUN(Sin, sycl::sin(x));
  RUN(Cos, sycl::cos(x));
  RUN(Pow, sycl::pow(x, y));
  RUN(Powr, sycl::powr(x, y));
  RUN(Tanh, sycl::tanh(x));
  RUN(Erf, sycl::erf(x));
  RUN(Log1p, sycl::log1p(x));
  RUN(Atan2, sycl::atan2(x, y));
  queue.wait_and_throw();
}
