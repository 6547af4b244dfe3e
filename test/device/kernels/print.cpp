// Passes each of the cases to SYCL's printf, and keeps what that returns.

#include <sycl/detail/core.hpp>
#include <sycl/ext/oneapi/experimental/builtins.hpp>

class Print;

void submit(sycl::queue &queue, int *counts) {
  queue.single_task<Print>([=] {
    int *count = counts;
#define CASE(...) *count++ = sycl::ext::oneapi::experimental::printf(__VA_ARGS__);
#include "print_cases.inc"
  });
}
