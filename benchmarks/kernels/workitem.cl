// Each kernel has a namesake in workitem.cpp.

#include "kernel.h"

KERNEL(load_and_store, uint, data[i] += 1)
KERNEL(global_id, uint, data[i] += get_group_id(0) * get_local_size(0) + get_local_id(0))
KERNEL(global_size, uint, data[i] += get_global_size(0))
KERNEL(group_count, uint, data[i] += get_num_groups(0))
KERNEL(lane_id, uint, data[i] += get_sub_group_local_id())
KERNEL(subgroup_id, uint, data[i] += get_sub_group_id())
