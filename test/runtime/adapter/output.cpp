// Kernels print with printf and sycl::stream, and call the C and C++ libraries that DPC++ supplies for devices.
// REQUIRES: adapter, nvidia, amd, stand-in
// RUN: %{sycl sm_90 gfx90a} %s -o %t
// RUN: libspirv-run --check --gpu=sm_90 %t | FileCheck %s
// RUN: libspirv-run --check --gpu=gfx90a %t | FileCheck %s
// RUN: %{on sm_90} %t | FileCheck %s
// RUN: %{on gfx90a} %t | FileCheck %s

#include "check.h"

#include <sycl/sycl.hpp>

#include <array>
#include <complex>
#include <cstdio>
#include <cstring>

namespace ext = sycl::ext::oneapi::experimental;

#ifdef __SYCL_DEVICE_ONLY__
#define CONSTANT __attribute__((opencl_constant))
#else
#define CONSTANT
#endif

void printValues(sycl::queue &queue, int one) {
  queue.single_task([=] {
    ext::printf("no arguments\n");
    // CHECK: no arguments
    ext::printf("ints %d %u %#x [%5d] [%-5d] %05d %c 100%%\n", -one, 4000000000u * one, 255 * one, 42, 42, 42, 'A');
    // CHECK-NEXT: ints -1 4000000000 0xff [ 42] [42 ] 00042 A 100%
    ext::printf("longs %d %ld %lu %lx\n", one, -5000000000l * one, ~0ul, 0x123456789abcdeful);
    // CHECK-NEXT: longs 1 -5000000000 18446744073709551615 123456789abcdef
    ext::printf("doubles %f %d %.3e %g %.2f\n", 1.5 * one, one, -12345.678, 0.25, 2.75f * one);
    // CHECK-NEXT: doubles 1.500000 1 -1.235e+04 0.25 2.75
    ext::printf("strings %s, %.3s, %d\n", "one that is too long for a single packet of AMD's host calls", "cutoff", 7);
    // CHECK-NEXT: strings one that is too long for a single packet of AMD's host calls, cut, 7
    static const CONSTANT char format[] = "in the constant address space %d\n";
    ext::printf(format, 7 * one);
    // CHECK-NEXT: in the constant address space 7
  });
  // Items of two groups, and of two sub-groups in one group, while the others do not print.
  queue.parallel_for(sycl::nd_range<1>(256, 128), [](sycl::nd_item<1> item) {
    int id = item.get_global_id(0);
    if (id == 1 || id == 2 || id == 100 || id == 255)
      ext::printf("item %d has %ld;\n", id, long(id) * id);
  });
  // CHECK-DAG: item 1 has 1;
  // CHECK-DAG: item 2 has 4;
  // CHECK-DAG: item 100 has 10000;
  // CHECK-DAG: item 255 has 65025;
  queue.wait();
  std::puts("end of printf");
  // CHECK-NOT: item
  // CHECK: end of printf
}

void streamValues(sycl::queue &queue, int one) {
  queue.submit([&](sycl::handler &handler) {
    sycl::stream out(1024, 256, handler);
    handler.single_task([=] {
      out << "integers " << -one << ' ' << 5000000000l * one << ' ' << (one == 1) << sycl::endl;
      // CHECK-NEXT: integers -1 5000000000 true
      out << "floats " << 1.5f * one << ' ' << -0.25 * one << sycl::endl;
      // CHECK-NEXT: floats 1.5 -0.25
      out << "vector " << sycl::int2(one, 2) << sycl::endl;
      // CHECK-NEXT: vector 1, 2
      out << "bases " << sycl::showbase << sycl::hex << 255 * one << ' ' << sycl::oct << 8 * one << ' ' << sycl::dec
          << sycl::showpos << one << sycl::endl;
      // CHECK-NEXT: bases 0xff 010 +1
    });
  });
  queue.wait();
  queue.submit([&](sycl::handler &handler) {
    sycl::stream out(1024, 64, handler);
    handler.parallel_for(sycl::nd_range<2>({2, 2}, {1, 2}),
                         [=](sycl::nd_item<2> item) { out << "id " << item.get_global_id() << sycl::endl; });
  });
  // CHECK-DAG: id {0, 0}
  // CHECK-DAG: id {0, 1}
  // CHECK-DAG: id {1, 0}
  // CHECK-DAG: id {1, 1}
  queue.wait();
}

/// Runs `function` on both sides. Its arguments reach the kernel at run time, so no call is folded.
template <typename T, typename Function> void compare(sycl::queue &queue, const std::string &what, Function function) {
  T x = 0.75, y = 2.5;
  auto expected = function(x, y);
  auto *actual = sycl::malloc_shared<decltype(expected)>(1, queue);
  queue.single_task([=] { *actual = function(x, y); }).wait();
  // This looks for a wrong function or argument, not for the last bits.
  double tolerance = sizeof(T) == 4 ? 1e-5 : 1e-13;
  for (size_t i = 0; i < expected.size(); ++i)
    check::near(what + " " + std::to_string(i), std::abs((*actual)[i] - expected[i]), 0,
                tolerance * std::abs(expected[i]));
  sycl::free(actual, queue);
}

template <typename T> void realFunctions(sycl::queue &queue) {
  compare<T>(queue, "real function", [](T x, T y) {
    int exponent;
    T whole, fraction = std::modf(y, &whole), mantissa = std::frexp(y, &exponent);
    return std::array{std::sin(x),    std::cos(x),      std::tan(x),     std::atan2(x, y), std::exp(y),
                      std::log(y),    std::pow(x, y),   std::sqrt(y),    std::cbrt(y),     std::tanh(x),
                      std::erf(x),    std::hypot(x, y), std::fmod(y, x), std::floor(y),    std::ldexp(x, exponent),
                      std::tgamma(y), fraction,         whole,           mantissa,         T(exponent)};
  });
}

template <typename T> void complexFunctions(sycl::queue &queue) {
  compare<T>(queue, "complex function", [](T x, T y) {
    std::complex<T> a(x, y), b(y, -2 * x);
    return std::array<std::complex<T>, 8>{a + b,        a - b,       a * b,       a / b,
                                          std::conj(a), std::abs(a), std::exp(a), std::sqrt(a)};
  });
}

void byteFunctions(sycl::queue &queue, size_t count) {
  char *text = sycl::malloc_shared<char>(32, queue);
  std::strcpy(text, "abcdefghijklmnopqrstuvwxyz");
  queue.single_task([=] {
    std::memcpy(text + 11, text + 1, count);
    std::memset(text + 19, '-', count);
  });
  queue.wait();
  check::equal("the text", std::string(text), "abcdefghijkbcdefqrs-----yz");
  sycl::free(text, queue);
}

int main() {
  std::setvbuf(stdout, nullptr, _IONBF, 0); // The device and the host write to one pipe.
  sycl::queue queue(sycl::property::queue::in_order{});
  printValues(queue, 1);
  streamValues(queue, 1);
  realFunctions<float>(queue);
  realFunctions<double>(queue);
  complexFunctions<float>(queue);
  complexFunctions<double>(queue);
  byteFunctions(queue, 5);
  return check::finish();
  // CHECK-NEXT: {{^}}0 of {{[0-9]+}} values were wrong
}
