// Each thread adds up the values of its warp or wave as far as its own, and stores that at the mirrored place.
// docs/other-compilers.md has the commands that link this with the archive.

#include <libspirv/gpu.h>

#ifdef __NVPTX__
#define KERNEL __attribute__((nvptx_kernel))
#else
#define KERNEL __attribute__((amdgpu_kernel, visibility("protected")))
#endif

KERNEL void mirrored_sums(unsigned *data) {
  const unsigned size = __gpu_num_threads_x(), item = __gpu_thread_id_x();
  data += __gpu_block_id_x() * size;
  const unsigned sum = __gpu_prefix_scan_add_u32(__gpu_lane_mask(), data[item]);
  __gpu_sync_threads();
  data[size - 1 - item] = sum;
}
