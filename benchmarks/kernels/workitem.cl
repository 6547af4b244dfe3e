// Each kernel has a namesake in workitem.cpp.

#pragma OPENCL EXTENSION cl_khr_subgroups : enable

kernel void load_and_store(global uint *data) { data[get_local_id(0)] += 1; }
kernel void global_id(global uint *data) { data[get_group_id(0) * get_local_size(0) + get_local_id(0)] += 1; }
kernel void global_size(global uint *data) { *data = get_global_size(0); }
kernel void group_count(global uint *data) { *data = get_num_groups(1); }
kernel void lane_id(global uint *data) { *data = get_sub_group_local_id(); }
kernel void subgroup_id(global uint *data) { *data = get_sub_group_id(); }
