// The right output is 16777217 16777218 2.5 2147483647.

#include <sycl/sycl.hpp>

#include <cmath>
#include <cstdio>

int main() {
  sycl::queue queue;
  double *numbers = sycl::malloc_shared<double>(4, queue);
  numbers[0] = 16777217.25, numbers[1] = 16777219, numbers[2] = 2.5;
  queue.parallel_for(sycl::nd_range<1>(1, 1), [=](sycl::nd_item<1> item) {
    const auto group = sycl::ext::oneapi::experimental::get_ballot_group(item.get_sub_group(), true);
    numbers[0] = std::nearbyint(numbers[0]);
    numbers[1] = sycl::vec<int, 1>(int(numbers[1])).convert<float, sycl::rounding_mode::rtz>()[0];
    numbers[2] = sycl::group_broadcast(group, numbers[2]);
    numbers[3] = sycl::exclusive_scan_over_group(group, 1, sycl::minimum<int>());
  });
  queue.wait();
  std::printf("%.10g %.10g %.10g %.10g\n", numbers[0], numbers[1], numbers[2], numbers[3]);
}
