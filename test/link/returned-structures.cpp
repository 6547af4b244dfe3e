// Calls that return a structure of floats and are not inlined. Intel's compiler gives them flags that LLVM's reader refuses,
// and the stage, the simulator and libspirv-check all read that bitcode.
// REQUIRES: adapter, nvidia, amd
// RUN: %{sycl sm_90 gfx90a} -c %s -o %t.o && libspirv-check --require %t.o
// RUN: %{sycl sm_90 gfx90a} %t.o -o %t && libspirv-run --gpu=sm_90 %t && libspirv-run --gpu=gfx90a %t
// RUN: %{sycl-plain sm_90} %s -o %t && libspirv-run %t

#include "check.h"

#include <complex>

struct Pair {
  float first, second;
};

[[gnu::noinline]] Pair doubled(float x) { return {x, 2 * x}; }
[[gnu::noinline]] Pair tripled(float x) { return {x, 3 * x}; }
[[gnu::noinline]] Pair either(float x) { return x > 1 ? doubled(x) : tripled(x); }
[[gnu::noinline]] std::complex<double> squared(std::complex<double> x) { return x * x; }

int main() {
  sycl::queue queue;
  float *numbers = sycl::malloc_shared<float>(3, queue);
  numbers[0] = 5, numbers[1] = 1, numbers[2] = 3;
  queue.single_task([=] {
    numbers[0] = either(numbers[0]).second;
    numbers[1] = either(numbers[1]).second;
    numbers[2] = float(squared({numbers[2], 2}).imag());
  });
  queue.wait();
  check::equal("twice 5", numbers[0], 10);
  check::equal("three times 1", numbers[1], 3);
  check::equal("the imaginary part of the square of 3 + 2i", numbers[2], 12);
  sycl::free(numbers, queue);
  return check::finish();
}
