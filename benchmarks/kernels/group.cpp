// Each kernel has a namesake in group.cu and group.cl.

#include "kernel.h"

#include <sycl/group_algorithm.hpp>
#include <sycl/sub_group.hpp>

using namespace sycl;

#define SG item.get_sub_group()
#define WG item.get_group()

KERNEL(subgroup_sum_int, int, data[i] = reduce_over_group(SG, data[i], plus<>()))
KERNEL(subgroup_sum_float, float, data[i] = reduce_over_group(SG, data[i], plus<>()))
KERNEL(subgroup_sum_double, double, data[i] = reduce_over_group(SG, data[i], plus<>()))
KERNEL(subgroup_min_int, int, data[i] = reduce_over_group(SG, data[i], minimum<>()))
KERNEL(subgroup_max_float, float, data[i] = reduce_over_group(SG, data[i], maximum<>()))
KERNEL(subgroup_scan_int, int, data[i] = inclusive_scan_over_group(SG, data[i], plus<>()))
KERNEL(subgroup_exscan_float, float, data[i] = exclusive_scan_over_group(SG, data[i], plus<>()))
KERNEL(subgroup_any_all, int, data[i] = any_of_group(SG, data[i] > 3) + all_of_group(SG, data[i] > 1))
KERNEL(subgroup_broadcast, int, data[i] = group_broadcast(SG, data[i], 3))
KERNEL(group_sum_int, int, data[i] = reduce_over_group(WG, data[i], plus<>()))
KERNEL(group_sum_float, float, data[i] = reduce_over_group(WG, data[i], plus<>()))
KERNEL(group_sum_double, double, data[i] = reduce_over_group(WG, data[i], plus<>()))
KERNEL(group_max_int, int, data[i] = reduce_over_group(WG, data[i], maximum<>()))
KERNEL(group_scan_int, int, data[i] = inclusive_scan_over_group(WG, data[i], plus<>()))
KERNEL(group_exscan_float, float, data[i] = exclusive_scan_over_group(WG, data[i], plus<>()))
KERNEL(group_any_all, int, data[i] = any_of_group(WG, data[i] > 3) + all_of_group(WG, data[i] > 1))
KERNEL(group_broadcast_int, int, data[i] = group_broadcast(WG, data[i], 3))
