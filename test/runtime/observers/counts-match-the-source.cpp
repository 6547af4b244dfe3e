// Kernels whose barriers, shuffles, atomics and bytes can be counted from their source.
//
// REQUIRES: adapter, nvidia, amd
// DEFINE: %{try} = --stats=%t" counts.json" %t && %{python} %S/Inputs/counts.py %t" counts.json"
// RUN: %{sycl sm_90 gfx1100} %s -o %t
// RUN: libspirv-run --gpu=gfx1100 %{try}
// RUN: libspirv-run --gpu=sm_90 %{try}
//
// RUN: libspirv-run --gpu=sm_90 --stats --check %t 2>&1 | FileCheck %s
// CHECK: launches items instructions barriers shuffles atomics global_bytes local_bytes idle
// CHECK: 2 512 {{[0-9]+}} 1536 512 512 6144 4096 0 kernel 'Mixture'
//
// RUN: not libspirv-run --stats=%t.nowhere/counts %t 2>&1 | FileCheck %s --check-prefix=FILE
// FILE: libspirv-run: error: cannot write {{.*}}counts": No such file or directory
// RUN: not libspirv-run --gpu=cuda --stats %t 2>&1 | grep 'error: --stats is for the simulator'

#include <sycl/sycl.hpp>

using Item = sycl::nd_item<1>;
using Atomic = sycl::atomic_ref<int, sycl::memory_order::relaxed, sycl::memory_scope::device>;

class Mixture;
class Retries;
template <int Rounds, int Lanes> class Loop;

namespace {

/// Of each 32 items, `Lanes` take the loop.
template <int Rounds, int Lanes> void loop(sycl::queue &queue, int *data) {
  queue.parallel_for<Loop<Rounds, Lanes>>(sycl::nd_range<1>(64, 64), [=, rounds = Rounds, lanes = Lanes](Item item) {
    unsigned word = item.get_global_id(0);
    const int mine = int(word) % 32 < lanes ? rounds : 0;
#pragma nounroll
    for (int round = 0; round < mine; ++round)
      word *= word + 1;
    data[item.get_global_id(0)] = int(word);
  });
}

} // namespace

int main() {
  sycl::queue queue{sycl::property::queue::in_order()};
  int *data = sycl::malloc_shared<int>(257, queue);
  std::fill_n(data, 257, 0);
  for (int launch = 0; launch < 2; ++launch)
    queue.submit([&](sycl::handler &handler) {
      const sycl::local_accessor<int> shared(128, handler);
      handler.parallel_for<Mixture>(sycl::nd_range<1>(256, 128), [=](Item item) {
        const size_t id = item.get_local_id(0);
        shared[id] = data[item.get_global_id(0)];
        sycl::group_barrier(item.get_group());
        const int moved = sycl::select_from_group(item.get_sub_group(), shared[127 - id], id * 7 % 32);
        sycl::group_barrier(item.get_group());
        Atomic(data[256]) += moved;
        sycl::group_barrier(item.get_group());
        data[item.get_global_id(0)] = moved;
      });
    });

  // All expect zero at first. In each round one succeeds, so eight items make 8 + 7 + ... + 1 attempts.
  queue.fill(data, 0, 1);
  queue.parallel_for<Retries>(sycl::nd_range<1>(8, 8), [=](Item) {
    for (int seen = 0; !Atomic(data[0]).compare_exchange_strong(seen, seen + 1);)
      ;
  });

  loop<1000, 32>(queue, data);
  loop<2000, 32>(queue, data);
  loop<2000, 8>(queue, data);
  queue.wait_and_throw();
  sycl::free(data, queue);
}
