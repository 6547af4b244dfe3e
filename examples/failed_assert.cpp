// One work-item fails an assert. It prints where and why, and the host gets an exception.

#include <sycl/sycl.hpp>

#include <cassert>
#include <cstdio>

class CheckEven;

int main() {
  constexpr int Count = 64;
  sycl::queue queue;
  int *values = sycl::malloc_shared<int>(Count, queue);
  for (int index = 0; index < Count; ++index)
    values[index] = index == 37 ? 1 : 2 * index;

  queue.parallel_for<CheckEven>(sycl::nd_range<1>(Count, 32), [=](sycl::nd_item<1> item) {
    const int value = values[item.get_global_id(0)];
    assert(value % 2 == 0);
  });
  try {
    queue.wait_and_throw();
  } catch (const sycl::exception &) {
    std::puts("the assert stopped the kernel, as it should");
    return 0;
  }
  std::puts("WRONG: the kernel went on");
  return 1;
}
