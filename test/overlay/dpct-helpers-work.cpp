// A program with its own copy of SYCLomatic's helpers gets the overlay's warp functions and grid barrier.
// REQUIRES: adapter, nvidia, amd
// RUN: %{sycl sm_90 gfx1100} -I%S/Inputs/migrated %s -o %t
// RUN: libspirv-run --check --gpu=sm_90 %t && libspirv-run --check --gpu=gfx1100 %t

#include "Inputs/migrated/dpct/util.hpp"
#include "check.h"

int main() {
  constexpr int Count = 96;
  sycl::queue queue;
  auto *shifted = sycl::malloc_shared<unsigned>(2 * Count + 1, queue), *mirrored = shifted + Count;
  mirrored[Count] = 0;
  queue.parallel_for(sycl::nd_range<1>(Count, 32), [=](sycl::nd_item<1> item) {
    const auto id = unsigned(item.get_global_id(0));
    shifted[id] = dpct::experimental::shift_sub_group_right(~0U, item.get_sub_group(), id, 1);
    sycl::atomic_ref<unsigned, sycl::memory_order::seq_cst, sycl::memory_scope::device,
                     sycl::access::address_space::global_space>
        counter(mirrored[Count]);
    dpct::experimental::nd_range_barrier(item, counter);
    mirrored[Count - 1 - id] = shifted[(id + 32) % Count];
  });
  queue.wait();
  for (int id = 0; id < Count; ++id)
    check::equal("a value from the next work-group", mirrored[Count - 1 - id], (id + 32) % Count - (id % 32 != 0));
  return check::finish();
}
