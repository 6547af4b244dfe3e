// Usage: observed KERNEL SCALE. Prints the seconds that the kernel takes, the bytes that it touches, and the peak bytes
// of the process. Both the work and the memory of a kernel are proportional to SCALE.

#include <sycl/sycl.hpp>

#include <chrono>
#include <iostream>
#include <map>
#include <sys/resource.h>

namespace {

using Item = sycl::nd_item<1>;
using Order = sycl::memory_order;
using Atomic = sycl::atomic_ref<int, Order::relaxed, sycl::memory_scope::device>;

constexpr size_t GroupSize = 256, Side = 16;

// Each reads `x` and writes `y`, which have an element for each work-item.

void stream(sycl::queue &queue, sycl::nd_range<1> range, const int *x, int *y) {
  queue.parallel_for(range, [=](Item item) { y[item.get_global_id(0)] += 3 * x[item.get_global_id(0)]; });
}

void histogram(sycl::queue &queue, sycl::nd_range<1> range, const int *x, int *y) {
  queue.parallel_for(range, [=](Item item) {
    const size_t id = item.get_global_id(0);
    ++Atomic(y[(id ^ x[id]) % range.get_global_range()[0]]);
  });
}

/// A histogram by way of one in local memory.
void bins(sycl::queue &queue, sycl::nd_range<1> range, const int *x, int *y) {
  queue.submit([&](sycl::handler &handler) {
    const sycl::local_accessor<int> counts(GroupSize, handler);
    handler.parallel_for(range, [=](Item item) {
      const size_t id = item.get_local_id(0);
      counts[id] = 0;
      group_barrier(item.get_group());
      ++Atomic(counts[(id ^ x[item.get_global_id(0)]) % GroupSize]);
      group_barrier(item.get_group());
      Atomic(y[item.get_global_id(0)]) += counts[id];
    });
  });
}

void sums(sycl::queue &queue, sycl::nd_range<1> range, const int *x, int *y) {
  queue.parallel_for(range, [=](Item item) {
    y[item.get_global_id(0)] = reduce_over_group(item.get_group(), x[item.get_global_id(0)], sycl::plus<>());
  });
}

/// Each work-group squares a matrix in local memory.
void tiles(sycl::queue &queue, sycl::nd_range<1> range, const int *x, int *y) {
  queue.submit([&](sycl::handler &handler) {
    const sycl::local_accessor<int> tile(GroupSize, handler);
    handler.parallel_for(range, [=](Item item) {
      const size_t id = item.get_local_id(0);
      tile[id] = x[item.get_global_id(0)];
      group_barrier(item.get_group());
      int sum = 0;
      for (size_t k = 0; k < Side; ++k)
        sum += tile[id / Side * Side + k] * tile[k * Side + id % Side];
      y[item.get_global_id(0)] = sum;
    });
  });
}

/// A loop that does little but load.
void filter(sycl::queue &queue, sycl::nd_range<1> range, const int *x, int *y) {
  queue.parallel_for(range, [=](Item item) {
    const size_t id = item.get_global_id(0), first = id < Side ? 0 : id - Side;
    int sum = 0;
    for (size_t k = 0; k < Side; ++k)
      sum += x[first + k] * int(k + 1);
    y[id] = sum;
  });
}

/// Each work-group waits for the one before it, whose first element is its flag, and reads what that wrote.
void chain(sycl::queue &queue, sycl::nd_range<1> range, const int *x, int *y) {
  queue.fill(y, 0, range.get_global_range()[0]);
  queue.parallel_for(range, [=](Item item) {
    const size_t id = item.get_global_id(0);
    const bool isLeader = item.get_group().leader();
    while (isLeader && id != 0 && Atomic(y[id - GroupSize]).load(Order::acquire) == 0)
      ;
    group_barrier(item.get_group());
    if (!isLeader)
      y[id] = x[id] + (id < GroupSize ? 0 : y[id - GroupSize]);
    group_barrier(item.get_group());
    if (isLeader)
      Atomic(y[id]).store(1, Order::release);
  });
}

/// A launch for each work-group, in an out-of-order queue. All read one table, and none has been waited for.
void launches(sycl::queue &queue, sycl::nd_range<1> range, const int *x, int *y) {
  sycl::queue unordered(queue.get_context(), queue.get_device());
  for (size_t first = 0; first < range.get_global_range()[0]; first += GroupSize)
    stream(unordered, {GroupSize, GroupSize}, x, y + first);
  unordered.wait_and_throw();
}

} // namespace

int main(int, char **argv) {
  const std::map<std::string, decltype(&stream)> kernels = {
      {"stream", stream}, {"histogram", histogram}, {"bins", bins},   {"sums", sums},
      {"tiles", tiles},   {"filter", filter},       {"chain", chain}, {"launches", launches}};
  const size_t items = std::stoul(argv[2]) << 18;
  sycl::queue queue{sycl::property::queue::in_order()};
  int *x = sycl::malloc_shared<int>(2 * items, queue);
  std::fill_n(x, 2 * items, 1);
  const auto secondsFor = [&](size_t count) {
    const auto start = std::chrono::steady_clock::now();
    kernels.at(argv[1])(queue, {count, GroupSize}, x, x + items);
    queue.wait_and_throw();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  };
  // The first launch compiles the kernel.
  secondsFor(GroupSize);
  const double seconds = std::min({secondsFor(items), secondsFor(items), secondsFor(items)});
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  std::cout << seconds << ' ' << 2 * items * sizeof(int) << ' ' << usage.ru_maxrss * 1024 << '\n';
  sycl::free(x, queue);
}
