// For lane.cpp.

#include "libspirv/gpu.h"

kernel void reverse_and_swap(global unsigned long *data) {
  local unsigned long across_block[192], across_lanes[192];
  const unsigned item = __gpu_thread_id_x();
  across_block[item] = data[item];
  __gpu_sync_threads();
  across_lanes[item] = across_block[191 - item];
  __gpu_sync_lane(~0ul);
  data[item] = across_lanes[item ^ 1];
}

#ifndef __SPIRV__
kernel void clear_unless_exited(global unsigned long *data) {
  if (__gpu_thread_id_x() >= 128)
    __gpu_exit();
  data[__gpu_thread_id_x()] = 0;
}
#endif
