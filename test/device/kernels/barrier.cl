#include "test/device/kernels/mirror.h"

OVERLOAD size_t __spirv_GlobalInvocationId_x(void);
OVERLOAD void __spirv_ControlBarrier(int, int, int);

enum { SEQ_CST_BIT = 0x10 };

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
