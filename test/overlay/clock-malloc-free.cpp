// clock, malloc and free in a kernel, as the CUDA C++ Programming Guide describes them.
// REQUIRES: adapter, nvidia, amd
// DEFINE: %{run} = libspirv-run --check --gpu=sm_90 %t && libspirv-run --check --gpu=gfx1100 %t
// RUN: %{sycl sm_90 gfx1100} %s -o %t 2>&1 | count 0
// RUN: %{run}
// RUN: %{sycl sm_90 gfx1100} -O0 -g %s -o %t 2>&1 | count 0
// RUN: %{run}
// RUN: not libspirv-run --check %t overrun 2>&1 | FileCheck %s
// CHECK: error: {{.*}} outside:
// CHECK: at offset 12 of allocation {{.*}} (12 bytes

#include "check.h"

#include <cstdlib>
#include <ctime>
#include <memory>

int main(int argc, char **) {
  // The host's code still takes each name for one function.
  const std::unique_ptr<void, decltype(&std::free)> owned(malloc(1), free);
  constexpr int Count = 100;
  sycl::queue queue{sycl::property::queue::in_order()};
  auto *blocks = sycl::malloc_shared<int *>(Count, queue);
  auto *results = sycl::malloc_shared<std::array<long, 3>>(Count, queue);
  queue.parallel_for(Count, [=](size_t id) {
    blocks[id] = static_cast<int *>(std::malloc(3 * sizeof(int)));
    for (int index = 0; index < 2 + argc; ++index)
      blocks[id][index] = int(id) + index;
  });
  queue.parallel_for(Count, [=](size_t id) {
    const int *other = blocks[Count - 1 - id];
    const clock_t start = clock();
    while (std::clock() - start < 10'000) {
    }
    void *tooLarge = malloc(size_t{1} << 45);
    results[id] = {other[0] + other[2], tooLarge == nullptr, clock() - start};
    free(tooLarge);
  });
  queue.parallel_for(Count, [=](size_t id) { std::free(blocks[id]); }).wait();
  for (int id = 0; id < Count; ++id) {
    check::equal("what an earlier kernel wrote", results[id][0], 2 * (Count - id));
    check::that("a block that is too large is refused", results[id][1]);
    check::that("time passes", results[id][2] >= 10'000);
  }
  return check::finish();
}
