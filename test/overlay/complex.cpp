// The functions of std::complex and of DPC++'s extension, from the smallest to the largest arguments, on the branch cuts
// and beside the branch points. MPFR has no complex numbers, so the host's C library in long double gives the values.
// REQUIRES: adapter, nvidia, amd
// RUN: %{sycl sm_90 gfx1100} -Xarch_host -ffp-model=precise %s -o %t && libspirv-run --gpu=sm_90 %t && libspirv-run --gpu=gfx1100 %t

#define SYCL_EXT_ONEAPI_COMPLEX
#include "check.h"

#include <complex>
#include <sycl/ext/oneapi/experimental/complex/complex.hpp>

using Wide = std::complex<long double>;

#define FUNCTIONS(z)                                                                                                   \
  sqrt(z), log(z), log10(z), asin(z), acos(z), atan(z), asinh(z), acosh(z), atanh(z), tan(z), tanh(z), exp(z), sin(z), \
      cos(z), sinh(z), cosh(z), proj(z), conj(z), abs(z), arg(z), norm(z), (z) * (z), conj(z) / (z),                   \
      pow(z, (z).real()), pow(z, z)

template <typename Complex, typename... Values> auto listOf(Values... values) { return std::array{Complex(values)...}; }

template <typename T> std::vector<std::complex<T>> arguments() {
  const T far = sizeof(T) == 4 ? 1e30 : 1e250, step = 4 * std::numeric_limits<T>::epsilon();
  std::vector<T> parts = {0, 1 / far, 1e-8, 1e-3, 0.6, 0.8, 1 - step, 1, 1 + step, 1.5, 4, 30, 1e4, 1e12, far};
  for (const T part : std::vector(parts))
    parts.push_back(-part);
  std::vector<std::complex<T>> all;
  for (const T x : parts)
    for (const T y : parts)
      all.emplace_back(x, y);
  return all;
}

/// The error is relative to the modulus. A power multiplies the error of the logarithm that it takes.
template <typename Complex> void run(sycl::queue &queue) {
  using T = decltype(Complex().real());
  constexpr size_t Count = decltype(listOf<Wide>(FUNCTIONS(Wide{})))().size();
  const std::vector<std::complex<T>> points = arguments<T>();
  auto *results = sycl::malloc_shared<std::array<Complex, Count>>(points.size(), queue);
  for (size_t index = 0; index < points.size(); ++index)
    results[index][0] = points[index];
  // With a plain range DPC++ would compile this long kernel twice.
  queue.parallel_for(sycl::nd_range<1>(points.size(), 1), [=](sycl::nd_item<1> item) {
    const size_t index = item.get_global_id(0);
    const Complex z = results[index][0];
    results[index] = listOf<Complex>(FUNCTIONS(z));
  });
  queue.wait();
  for (size_t index = 0; index < points.size(); ++index) {
    const Wide z = points[index];
    const std::array expected = listOf<Wide>(FUNCTIONS(z));
    for (size_t which = 0; which < Count; ++which) {
      const Wide actual(results[index][which].real(), results[index][which].imag());
      const long double size = abs(expected[which]), growth = which + 2 < Count ? 0 : (2 + abs(z)) * abs(log(z));
      const bool isInRange = size > std::numeric_limits<T>::min() * 1e3 && size < std::numeric_limits<T>::max() / 1e3;
      const long double bound =
          (16 + 4 * growth + (sizeof(T) == 4 ? 2 * std::abs(std::log(size)) : 0)) * std::numeric_limits<T>::epsilon();
      check::report(!isInRange || bound > 0.01 || z == Wide() || abs(actual - expected[which]) <= bound * size,
                    __LINE__, __PRETTY_FUNCTION__, ": function ", which, " of ", z, " is ", actual, ", not ",
                    expected[which]);
    }
  }
  sycl::free(results, queue);
}

int main() {
  sycl::queue queue;
  run<std::complex<float>>(queue);
  run<std::complex<double>>(queue);
  run<sycl::ext::oneapi::experimental::complex<float>>(queue);
  run<sycl::ext::oneapi::experimental::complex<double>>(queue);
  return check::finish();
}
