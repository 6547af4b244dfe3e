// Kernels that call several collectives or shuffles in turn.

#include "libspirv/gpu.h"
#include "libspirv/support/spirv.h"

OVERLOAD size_t __spirv_LocalInvocationIndex(void);
OVERLOAD uint __spirv_GroupIAdd(int, int, uint);
OVERLOAD ulong __spirv_GroupIAdd(int, int, ulong);
OVERLOAD uint __spirv_GroupUMax(int, int, uint);
OVERLOAD uint __spirv_GroupBroadcast(int, uint, uint);

kernel void collectives_back_to_back(global ulong *data) {
  const uint size = __gpu_num_threads_x() * __gpu_num_threads_y() * __gpu_num_threads_z();
  data += (__gpu_block_id_y() * __gpu_num_blocks_x() + __gpu_block_id_x()) * size + __spirv_LocalInvocationIndex();
  uint x = *data;
  for (int round = 0; round < 2; ++round) {
    x = x * 3 + __spirv_GroupIAdd(SCOPE_WORKGROUP, REDUCE, x);
    x = x * 3 + __spirv_GroupUMax(SCOPE_WORKGROUP, REDUCE, x);
    x = x * 3 + __spirv_GroupIAdd(SCOPE_WORKGROUP, EXCLUSIVE_SCAN, (ulong)x);
    x = x * 3 + __spirv_GroupIAdd(SCOPE_WORKGROUP, REDUCE, (ulong)x);
    x = x * 3 + __spirv_GroupBroadcast(SCOPE_WORKGROUP, x, 0);
    x = x * 3 + __spirv_GroupUMax(SCOPE_WORKGROUP, INCLUSIVE_SCAN, x);
  }
  *data = x;
}

#ifdef __AMDGCN__
OVERLOAD ulong __spirv_SubgroupShuffleINTEL(ulong, uint), __spirv_SubgroupShuffleDownINTEL(ulong, ulong, uint);

// Four rows for each constant: as a flip, a rotation, a fixed lane, and a shift into the complement.
kernel void shuffle_by_constants(global ulong *data, ulong callers) {
  const uint lane = __gpu_lane_id(), lanes = __gpu_num_lanes(), items = __gpu_num_threads_x();
  if (!(callers >> lane & 1))
    return;
#pragma unroll
  for (uint by = 0; by < 64; ++by) {
    global ulong *row = data + 4 * by * items + __gpu_thread_id_x();
    row[0] = __spirv_SubgroupShuffleINTEL(row[0], lane ^ by % lanes);
    row[items] = __spirv_SubgroupShuffleINTEL(row[items], (lane + by) % lanes);
    row[2 * items] = __spirv_SubgroupShuffleINTEL(row[2 * items], by % lanes);
    row[3 * items] = __spirv_SubgroupShuffleDownINTEL(row[3 * items], ~row[3 * items], by % lanes);
  }
}
#endif
