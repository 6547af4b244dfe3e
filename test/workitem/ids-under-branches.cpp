// Branches that read the ids of different axes. The optimiser merges their loads of the global offset.
//
// REQUIRES: adapter, nvidia, amd
// RUN: %{sycl sm_90} -Wno-deprecated-declarations %s -o %t && libspirv-run %t
// RUN: %{sycl gfx90a} -Wno-deprecated-declarations -fsycl-device-code-split=off %s -o %t && libspirv-run %t
//
// Nothing is left of the intrinsic that gives the offset.
// RUN: %{device-code} %t %t.code && llvm-nm -u %t.code/0.o | count 0

#include "check.h"

#include <sycl/group_barrier.hpp>

#include <numeric>

int main() {
  sycl::queue queue;
  size_t *ids = sycl::malloc_shared<size_t>(3, queue);
  const sycl::nd_range<3> oneItem({1, 1, 1}, {1, 1, 1}, {10, 20, 30});
  for (const int axis : {0, 1, 2}) {
    queue.parallel_for(oneItem,
                       [=](sycl::nd_item<3> item) { ids[0] = axis ? item.get_global_id(1) : item.get_global_id(0); });
    queue.parallel_for(oneItem, [=](sycl::nd_item<3> item) {
      if (axis == 2)
        ids[1] = item.get_global_id(2);
      else if (axis == 1)
        ids[2] = 0, ids[1] = item.get_global_id(1);
      else
        ids[1] = item.get_global_id(0);
    });
    queue.wait_and_throw();
    check::equal("one of two ids", ids[0], axis ? 20 : 10);
    check::equal("one of three ids", ids[1], 10 + 10 * axis);
  }
  sycl::free(ids, queue);

  // Here it would rather merge the calls that give the offset's address.
  unsigned *words = sycl::malloc_shared<unsigned>(8, queue);
  std::iota(words, words + 8, 0);
  queue.parallel_for(oneItem, [=](sycl::nd_item<3> item) {
    words[1] = (words[0] % 3 ? unsigned(item.get_global_id(0)) : words[5]) *
               (unsigned(item.get_global_id(0)) % 3 ? words[6] : unsigned(item.get_global_id(0)));
    sycl::group_barrier(item.get_group());
    words[2] = words[3] % 3 ? words[7] : item.get_global_id(1);
  });
  queue.wait_and_throw();
  check::equal("neither id", words[1], 5 * 6);
  check::equal("an id after a barrier", words[2], 20);
  sycl::free(words, queue);
  return check::finish();
}
