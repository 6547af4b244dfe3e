// How fast whole SYCL programs run on whichever device there is. Each line is a figure's name, a tab and its value.

#include <sycl/sycl.hpp>

#include <chrono>
#include <cstdio>
#include <sys/resource.h>

namespace {

template <typename Action> double secondsFor(const Action &action) {
  const auto start = std::chrono::steady_clock::now();
  action();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

template <typename Action> double bestRate(double count, const Action &action) {
  double fastest = secondsFor(action);
  for (int turn = 0; turn < 6; ++turn)
    fastest = std::min(fastest, secondsFor(action));
  return count / fastest;
}

template <int Number> void launchSmall(sycl::queue &queue, float *data) {
  queue.parallel_for(sycl::nd_range<1>(32, 32), [=](sycl::nd_item<1> item) {
    data[item.get_global_id(0)] = data[item.get_global_id(0)] * Number + 1;
  });
}

/// The first launch also loads the module, which holds all the kernels.
template <int... Numbers>
void timeFirstLaunches(sycl::queue &queue, float *data, std::integer_sequence<int, Numbers...>) {
  std::vector<double> seconds;
  for (const auto launch : {launchSmall<Numbers>...})
    seconds.push_back(secondsFor([&] { launch(queue, data), queue.wait(); }));
  std::printf("ms until the first of %zu kernels has run\t%.1f\n", seconds.size(), 1e3 * seconds[0]);
  std::ranges::sort(seconds);
  std::printf("ms for each further one, median\t%.1f\n", 1e3 * seconds[seconds.size() / 2]);
}

} // namespace

int main() {
  constexpr size_t Items = 1 << 22, Groups = 1024, Launches = 100'000;
  sycl::queue queue{sycl::property::queue::in_order()};
  float *x = sycl::malloc_shared<float>(Items, queue), *y = sycl::malloc_shared<float>(Items, queue);
  std::fill_n(x, Items, 1);
  std::fill_n(y, Items, 2);

  timeFirstLaunches(queue, y, std::make_integer_sequence<int, 500>());
  std::printf("million work-items a second, y = a * x + y\t%.0f\n", bestRate(Items / 1e6, [&] {
                queue.parallel_for(Items, [=](sycl::id<1> i) { y[i] += 0.5F * x[i]; }).wait();
              }));
  std::printf("million work-items a second, an atomic add each\t%.0f\n", bestRate(Items / 1e6, [&] {
                using Bin = sycl::atomic_ref<int, sycl::memory_order::relaxed, sycl::memory_scope::device>;
                queue.parallel_for(Items, [=](sycl::id<1> i) { ++Bin(reinterpret_cast<int *>(y)[i % 256]); }).wait();
              }));
  std::printf("sums over 256 work-items a second\t%.0f\n", bestRate(Groups, [&] {
                queue.parallel_for(sycl::nd_range<1>(256 * Groups, 256), [=](sycl::nd_item<1> item) {
                  y[item.get_global_id(0)] =
                      reduce_over_group(item.get_group(), x[item.get_global_id(0)], sycl::plus<>());
                });
                queue.wait();
              }));
  std::printf("microseconds a launch, over %zu\t%.1f\n", Launches, 1e6 / Launches * secondsFor([&] {
                                                                     for (size_t launch = 0; launch < Launches;
                                                                          ++launch)
                                                                       launchSmall<0>(queue, y), queue.wait();
                                                                   }));
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  std::printf("peak MB, of which the program's own are %zu\t%ld\n", 2 * Items * sizeof(float) >> 20,
              usage.ru_maxrss >> 10);
  sycl::free(x, queue);
  sycl::free(y, queue);
}
