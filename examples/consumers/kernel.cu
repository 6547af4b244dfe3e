// Each thread adds up the values of its warp or wave as far as its own, and stores that at the mirrored place.
// The same source is CUDA and HIP, with or without their headers. docs/other-compilers.md has the commands.

#ifndef __global__
#include "launch.h"
#elif defined(__HIP__)
#include <hip/hip_runtime.h>
#endif
#include <libspirv/gpu.h>

extern "C" __global__ void mirrored_sums(unsigned *data) {
  const unsigned size = __gpu_num_threads_x(), item = __gpu_thread_id_x();
  data += __gpu_block_id_x() * size;
  const unsigned sum = __gpu_prefix_scan_add_u32(__gpu_lane_mask(), data[item]);
  __gpu_sync_threads();
  data[size - 1 - item] = sum;
}

void start_mirrored_sums(unsigned *data, unsigned blocks) { mirrored_sums<<<blocks, 64>>>(data); }
