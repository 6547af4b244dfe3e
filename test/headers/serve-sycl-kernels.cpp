// The headers serve a SYCL kernel too. nvcc cannot link bitcode, and is told so.
//
// REQUIRES: adapter, nvidia
// RUN: %{sycl sm_90} -I%{source}/libspirv/include %s -o %t && libspirv-run %t
// RUN: not %{nvcc} -x cu -E -I%{source}/libspirv/include %{source}/libspirv/include/libspirv/image.h 2>&1 \
// RUN:   | grep 'image.h needs Clang'

#include <libspirv/gpu.h>
#include <libspirv/image.h>
#include <sycl/sycl.hpp>

int main() try {
  sycl::queue queue;
  auto *sums = sycl::malloc_shared<unsigned>(32, queue);
  queue.parallel_for(sycl::nd_range<1>(32, 32), [=](sycl::nd_item<1>) {
    sums[__gpu_thread_id_x()] = __gpu_prefix_scan_add_u32(__gpu_lane_mask(), 2);
  });
  queue.wait();
  return sums[0] == 2 && sums[31] == 64 ? 0 : 1;
} catch (const std::exception &) {
  return 2;
}
