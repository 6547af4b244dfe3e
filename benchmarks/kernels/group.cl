// Each kernel has a namesake in group.cpp. Where OCKL has no work-group form, its wave form is applied twice.

#include "kernel.h"

int __ockl_wfred_add_i32(int), __ockl_wfred_min_i32(int), __ockl_wfred_max_i32(int), __ockl_wfscan_add_i32(int, bool);
float __ockl_wfred_add_f32(float), __ockl_wfred_max_f32(float), __ockl_wfscan_add_f32(float, bool);
double __ockl_wfred_add_f64(double);
bool __ockl_wfany_i32(int), __ockl_wfall_i32(int);
uint __ockl_wfbcast_u32(uint, uint);
int __ockl_wgred_add_i32(int), __ockl_wgred_and_i32(int), __ockl_wgred_or_i32(int);

#define WAVE get_sub_group_id()
#define LANE get_sub_group_local_id()
#define BARRIER barrier(CLK_LOCAL_MEM_FENCE)

#define GROUP_REDUCE(T, wave_reduce, identity)                                                                         \
  local T totals[32];                                                                                                  \
  totals[WAVE] = wave_reduce(data[i]);                                                                                 \
  BARRIER;                                                                                                             \
  data[i] = wave_reduce(LANE < get_num_sub_groups() ? totals[LANE] : identity);                                        \
  BARRIER

#define GROUP_SCAN(T, type, inclusive)                                                                                 \
  local T totals[32];                                                                                                  \
  const T x = data[i], within = __ockl_wfscan_add_##type(x, inclusive);                                                \
  if (LANE == get_sub_group_size() - 1)                                                                                \
    totals[WAVE] = inclusive ? within : within + x;                                                                    \
  BARRIER;                                                                                                             \
  data[i] = within + __ockl_wfred_add_##type(LANE < WAVE ? totals[LANE] : 0);                                          \
  BARRIER

KERNEL(subgroup_sum_int, int, data[i] = __ockl_wfred_add_i32(data[i]))
KERNEL(subgroup_sum_float, float, data[i] = __ockl_wfred_add_f32(data[i]))
KERNEL(subgroup_sum_double, double, data[i] = __ockl_wfred_add_f64(data[i]))
KERNEL(subgroup_min_int, int, data[i] = __ockl_wfred_min_i32(data[i]))
KERNEL(subgroup_max_float, float, data[i] = __ockl_wfred_max_f32(data[i]))
KERNEL(subgroup_scan_int, int, data[i] = __ockl_wfscan_add_i32(data[i], true))
KERNEL(subgroup_exscan_float, float, data[i] = __ockl_wfscan_add_f32(data[i], false))
KERNEL(subgroup_any_all, int, data[i] = __ockl_wfany_i32(data[i] > 3) + __ockl_wfall_i32(data[i] > 1))
KERNEL(subgroup_broadcast, int, data[i] = __ockl_wfbcast_u32(data[i], 3))
KERNEL(group_sum_int, int, data[i] = __ockl_wgred_add_i32(data[i]))
KERNEL(group_sum_float, float, GROUP_REDUCE(float, __ockl_wfred_add_f32, 0))
KERNEL(group_sum_double, double, GROUP_REDUCE(double, __ockl_wfred_add_f64, 0))
KERNEL(group_max_int, int, GROUP_REDUCE(int, __ockl_wfred_max_i32, INT_MIN))
KERNEL(group_scan_int, int, GROUP_SCAN(int, i32, true))
KERNEL(group_exscan_float, float, GROUP_SCAN(float, f32, false))
KERNEL(group_any_all, int, data[i] = __ockl_wgred_or_i32(data[i] > 3) + __ockl_wgred_and_i32(data[i] > 1))
KERNEL(group_broadcast_int, int, local int slot; if (i == 3) slot = data[i]; BARRIER; data[i] = slot; BARRIER)
