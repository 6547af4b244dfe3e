// Each kernel has a namesake in workitem.cpp.

#include "kernel.h"

#include <cooperative_groups.h>
#include <cuda/ptx>

KERNEL(load_and_store, unsigned, data[i] += 1)
KERNEL(global_id, unsigned, data[i] += blockIdx.x * blockDim.x + threadIdx.x)
KERNEL(global_size, unsigned, data[i] += gridDim.x * blockDim.x)
KERNEL(group_count, unsigned, data[i] += gridDim.x)
KERNEL(lane_id, unsigned, data[i] += cuda::ptx::get_sreg_laneid())
KERNEL(subgroup_id, unsigned, data[i] += cooperative_groups::this_thread_block().thread_rank() / 32)
