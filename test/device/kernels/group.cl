// Kernels that call several builtins in turn, for barrier.cpp and group.cpp.

#include "libspirv/gpu.h"
#include "libspirv/support/spirv.h"
#include "libspirv/target/opaque.h"

OVERLOAD size_t __spirv_GlobalInvocationId_x(void);
OVERLOAD size_t __spirv_LocalInvocationIndex(void);
OVERLOAD void __spirv_ControlBarrier(int, int, int);
OVERLOAD uint __spirv_GroupIAdd(int, int, uint);
OVERLOAD ulong __spirv_GroupIAdd(int, int, ulong);
OVERLOAD uint __spirv_GroupUMax(int, int, uint);
OVERLOAD uint __spirv_GroupBroadcast(int, uint, uint);
OVERLOAD opaque_event __spirv_GroupAsyncCopy(int, local ulong *, const global ulong *, size_t, size_t, opaque_event);
// Clang 19 would put the generic address space into the name, as C++ does not.
void __spirv_GroupWaitEvents(int, int, opaque_event *) __asm__("_Z23__spirv_GroupWaitEventsiiP9ocl_event");

enum { SEQ_CST_BIT = 0x10 };

static uint mirror_of(uint item, uint size) { return item - item % size * 2 + size - 1; }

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

// Three times, so that a barrier is also used again.
kernel void mirror_across_barrier(global ulong *data, int scope, uint size) {
  const uint row = __gpu_block_id_z() * __gpu_num_blocks_y() + __gpu_block_id_y(),
             item = row * __gpu_num_blocks_x() * __gpu_num_threads_x() + __spirv_GlobalInvocationId_x();
  for (int round = 0; round < 3; ++round) {
    const ulong value = data[item];
    __spirv_ControlBarrier(scope, SCOPE_DEVICE, SEQ_CST_BIT);
    data[mirror_of(item, size)] = value;
    __spirv_ControlBarrier(scope, SCOPE_DEVICE, SEQ_CST_BIT);
  }
}

// Were the first barrier the work-group's, the other sub-groups would pass the second too early.
kernel void subgroup_then_group_barrier(global ulong *data) {
  local ulong values[128];
  const uint item = __gpu_thread_id_x();
  if (item < __gpu_num_lanes())
    __spirv_ControlBarrier(SCOPE_SUBGROUP, SCOPE_SUBGROUP, SEQ_CST_BIT);
  values[item] = data[__spirv_GlobalInvocationId_x()];
  __spirv_ControlBarrier(SCOPE_WORKGROUP, SCOPE_WORKGROUP, SEQ_CST_BIT);
  data[__spirv_GlobalInvocationId_x()] = values[127 - item];
}

kernel void mirror_after_copy(global ulong *data, int scope, uint size) {
  local ulong values[128];
  const uint item = __gpu_thread_id_x(), first = item - item % size;
  opaque_event event = __spirv_GroupAsyncCopy(scope, values + first, data + first, size, 1, (opaque_event){});
  __spirv_GroupWaitEvents(scope, 1, &event);
  data[item] = values[mirror_of(item, size)];
}

#ifdef __NVPTX__

OVERLOAD void __clc_BarrierInitialize(long *, int);
OVERLOAD void __clc_BarrierInvalidate(long *);
OVERLOAD long __clc_BarrierArrive(long *);
OVERLOAD long __clc_BarrierArriveAndDrop(long *);
OVERLOAD long __clc_BarrierArriveNoComplete(long *, int);
OVERLOAD long __clc_BarrierArriveAndDropNoComplete(long *, int);
OVERLOAD void __clc_BarrierCopyAsyncArrive(long *);
OVERLOAD void __clc_BarrierCopyAsyncArriveNoInc(long *);
OVERLOAD bool __clc_BarrierTestWait(long *, long);
OVERLOAD void __clc_BarrierWait(long *, long);
OVERLOAD void __clc_BarrierArriveAndWait(long *);

// One item takes a barrier of 7 through three phases. A bit for each test: before each phase's end, and after it.
static ulong count_arrivals(long *barrier) {
  __clc_BarrierInitialize(barrier, 7);
  long phase = __clc_BarrierArriveNoComplete(barrier, 3);
  __clc_BarrierArriveAndDropNoComplete(barrier, 3);
  __clc_BarrierCopyAsyncArrive(barrier);
  ulong ended = __clc_BarrierTestWait(barrier, phase);
  __clc_BarrierArriveAndDrop(barrier);
  __clc_BarrierWait(barrier, phase);
  ended |= __clc_BarrierTestWait(barrier, phase) << 1;
  for (int bit = 2; bit < 6; bit += 2) {
    phase = __clc_BarrierArriveNoComplete(barrier, 2);
    ended |= __clc_BarrierTestWait(barrier, phase) << bit;
    if (bit == 2)
      __clc_BarrierArrive(barrier);
    else
      __clc_BarrierCopyAsyncArriveNoInc(barrier);
    __clc_BarrierWait(barrier, phase);
    ended |= __clc_BarrierTestWait(barrier, phase) << (bit + 1);
  }
  __clc_BarrierInvalidate(barrier);
  return ended;
}

kernel void phases_of_asynchronous_barrier(global ulong *data) {
  local long barrier;
  local ulong values[64];
  const uint item = __gpu_thread_id_x();
  if (item == 0) {
    data[64] = count_arrivals(&barrier);
    __clc_BarrierInitialize(&barrier, 64);
  }
  __gpu_sync_threads();
  __spirv_GroupAsyncCopy(SCOPE_WORKGROUP, values, data, 64, 1, (opaque_event){});
  __clc_BarrierCopyAsyncArrive(&barrier);
  __clc_BarrierArriveAndWait(&barrier);
  const ulong mirrored = values[63 - item];
  __clc_BarrierArriveAndWait(&barrier);
  // Once more, with the wait apart from the arrival.
  values[item] = mirrored;
  __clc_BarrierWait(&barrier, __clc_BarrierArrive(&barrier));
  data[63 - item] = values[63 - item];
}

#endif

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
