// One work-item fails an assert. The program prints where and why, and aborts.

#include <sycl/sycl.hpp>

#include <cassert>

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
  queue.wait_and_throw();
  sycl::free(values, queue);
}
