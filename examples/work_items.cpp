// Every work-item records where it is in a 2D launch with an offset, and the host checks the records.

#include <sycl/sycl.hpp>

#include <cstdio>

struct Place {
  unsigned row, column, group, subgroup, lane, lanes;
};

class RecordPlaces;

int main() {
  const sycl::range<2> size(12, 40), groupSize(6, 20);
  const sycl::id<2> offset(100, 7);

  sycl::queue queue;
  auto *places = sycl::malloc_shared<Place>(size.size(), queue);
#pragma clang diagnostic ignored "-Wdeprecated-declarations" // SYCL 2020 deprecates offsets, but has them.
  queue.parallel_for<RecordPlaces>(sycl::nd_range<2>(size, groupSize, offset), [=](sycl::nd_item<2> item) {
    const sycl::sub_group subgroup = item.get_sub_group();
    Place &place = places[item.get_global_linear_id()];
    place.row = item.get_global_id(0);
    place.column = item.get_global_id(1);
    place.group = item.get_group_linear_id();
    place.subgroup = subgroup.get_group_linear_id();
    place.lane = subgroup.get_local_linear_id();
    place.lanes = subgroup.get_max_local_range()[0];
  });
  queue.wait();

  int wrong = 0;
  for (size_t row = 0; row < size[0]; ++row)
    for (size_t column = 0; column < size[1]; ++column) {
      const Place &place = places[row * size[1] + column];
      const size_t group = row / groupSize[0] * (size[1] / groupSize[1]) + column / groupSize[1];
      const size_t local = row % groupSize[0] * groupSize[1] + column % groupSize[1];
      wrong += place.row != offset[0] + row || place.column != offset[1] + column || place.group != group ||
               place.subgroup * place.lanes + place.lane != local;
    }
  sycl::free(places, queue);
  std::printf("%d of %zu work-items were misplaced\n", wrong, size.size());
  return wrong != 0;
}
