// Each kernel has a namesake in workitem.cu and workitem.cl.

#include <sycl/sycl.hpp>

#define KERNEL(name, ...)                                                                                              \
  class name;                                                                                                          \
  void submit_##name(sycl::queue &queue, unsigned *data) {                                                             \
    queue.parallel_for<name>(sycl::nd_range<3>({1, 1, 1}, {1, 1, 1}), [=](sycl::nd_item<3> item) { __VA_ARGS__; });    \
  }

KERNEL(load_and_store, data[item.get_local_id(2)] += 1)
KERNEL(global_id, data[item.get_global_id(2)] += 1)
KERNEL(global_size, *data = item.get_global_range(2))
KERNEL(group_count, *data = item.get_group_range(1))
KERNEL(lane_id, *data = item.get_sub_group().get_local_linear_id())
KERNEL(subgroup_id, *data = item.get_sub_group().get_group_linear_id())
