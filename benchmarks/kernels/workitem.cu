// Each kernel has a namesake in workitem.cpp.

#include <cooperative_groups.h>
#include <cuda/ptx>

#define KERNEL(name, ...)                                                                                              \
  extern "C" __global__ void name(unsigned *data) { __VA_ARGS__; }

KERNEL(load_and_store, data[threadIdx.x] += 1)
KERNEL(global_id, data[blockIdx.x * blockDim.x + threadIdx.x] += 1)
KERNEL(global_size, *data = gridDim.x * blockDim.x)
KERNEL(group_count, *data = gridDim.y)
KERNEL(lane_id, *data = cuda::ptx::get_sreg_laneid())
KERNEL(subgroup_id, *data = cooperative_groups::this_thread_block().thread_rank() / 32)
