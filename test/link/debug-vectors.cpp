// A build for debugging, in which SYCL's headers pass vectors of every width to calls that are not inlined.
// REQUIRES: adapter, nvidia, amd, stage
// RUN: %{sycl sm_90 gfx1100} -O0 -g %s -o %t && libspirv-run --check --gpu=sm_90 %t && libspirv-run --gpu=gfx1100 %t

#include "check.h"

template <typename T, int Width> void run(sycl::queue &queue) {
  auto *vector = sycl::malloc_shared<sycl::vec<T, Width>>(1, queue);
  for (int index = 0; index < Width; ++index)
    (*vector)[index] = T(index);
  queue.single_task([=] { *vector = sycl::fma(*vector + *vector, sycl::fabs(-*vector), *vector); }).wait();
  for (int index = 0; index < Width; ++index)
    check::equal("an element", float((*vector)[index]), 2 * index * index + index);
  sycl::free(vector, queue);
}

int main() {
  sycl::queue queue;
  auto *bytes = sycl::malloc_shared<sycl::vec<uint8_t, 2>>(1, queue);
  *bytes = {uint8_t{7}, uint8_t{0x81}};
  queue.single_task([=] { *bytes = sycl::popcount(*bytes); }).wait();
  check::that("two bytes' counts", (*bytes)[0] == 3 && (*bytes)[1] == 2);
  run<float, 2>(queue);
  run<float, 3>(queue);
  run<float, 4>(queue);
  run<float, 8>(queue);
  run<float, 16>(queue);
  run<sycl::half, 8>(queue);
  run<double, 4>(queue);
  return check::finish();
}
