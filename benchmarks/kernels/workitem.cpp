// Each kernel has a namesake in workitem.cu and workitem.cl.

#include "kernel.h"

#include <sycl/sub_group.hpp>

KERNEL(load_and_store, unsigned, data[i] += 1)
KERNEL(global_id, unsigned, data[i] += item.get_global_id(0))
KERNEL(global_size, unsigned, data[i] += item.get_global_range(0))
KERNEL(group_count, unsigned, data[i] += item.get_group_range(0))
KERNEL(lane_id, unsigned, data[i] += item.get_sub_group().get_local_linear_id())
KERNEL(subgroup_id, unsigned, data[i] += item.get_sub_group().get_group_linear_id())
