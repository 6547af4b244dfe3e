// Turns counts into offsets within each work-group, and adds up all of them with one atomic per group.

#include <sycl/sycl.hpp>

#include <iostream>

class PrefixSums;

int main() {
  constexpr size_t Items = 300, GroupSize = 100;
  sycl::queue queue;
  unsigned *data = sycl::malloc_shared<unsigned>(Items + 1, queue);
  std::fill_n(data, Items, 2);
  data[Items] = 0;

  queue.parallel_for<PrefixSums>(sycl::nd_range<1>(Items, GroupSize), [=](sycl::nd_item<1> item) {
    const unsigned count = data[item.get_global_id(0)];
    data[item.get_global_id(0)] = exclusive_scan_over_group(item.get_group(), count, sycl::plus<>());
    const unsigned total = reduce_over_group(item.get_group(), count, sycl::plus<>());
    if (item.get_group().leader())
      sycl::atomic_ref<unsigned, sycl::memory_order::relaxed, sycl::memory_scope::device>(data[Items]) += total;
  });
  queue.wait();

  bool right = data[Items] == 2 * Items;
  for (size_t index = 0; index < Items; ++index)
    right &= data[index] == index % GroupSize * 2;
  std::cout << (right ? "right" : "WRONG") << ", with a total of " << data[Items] << '\n';
  sycl::free(data, queue);
  return right ? 0 : 1;
}
