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

// Four rows: a flip, a rotation, a fixed lane, and a shift into the complement. The library sees a constant only in a call
// that is inlined, which the harness does not force as DPC++ does.
static __attribute__((always_inline, flatten)) void shuffle_by(global ulong *data, uint by) {
  const uint lane = __gpu_lane_id(), lanes = __gpu_num_lanes(), items = __gpu_num_threads_x();
  global ulong *row = data + 4 * by * items + __gpu_thread_id_x();
  row[0] = __spirv_SubgroupShuffleINTEL(row[0], lane ^ by % lanes);
  row[items] = __spirv_SubgroupShuffleINTEL(row[items], (lane + by) % lanes);
  row[2 * items] = __spirv_SubgroupShuffleINTEL(row[2 * items], by % lanes);
  row[3 * items] = __spirv_SubgroupShuffleDownINTEL(row[3 * items], ~row[3 * items], by % lanes);
}

// A loop would be too long for LLVM to unroll in time.
#define BY_4(by)                                                                                                       \
  shuffle_by(data, by), shuffle_by(data, (by) + 1), shuffle_by(data, (by) + 2), shuffle_by(data, (by) + 3)
#define BY_16(by) BY_4(by), BY_4((by) + 4), BY_4((by) + 8), BY_4((by) + 12)

kernel void shuffle_by_constants(global ulong *data, ulong callers) {
  if (callers >> __gpu_lane_id() & 1)
    BY_16(0), BY_16(16), BY_16(32), BY_16(48);
}
#endif
