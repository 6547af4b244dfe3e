// syclcompat's masked shuffles, as the CUDA Programming Guide describes __shfl_sync and its like.
// REQUIRES: adapter, nvidia, amd
// RUN: %{sycl sm_90 gfx90a} -Wno-deprecated-declarations %s -o %t
// RUN: libspirv-run --check --gpu=sm_90 %t && libspirv-run --check --gpu=gfx90a %t

#include "check.h"

#include <syclcompat/util.hpp>

namespace compat = syclcompat::experimental;

/// Only the first half of a warp takes part.
template <typename T> void run(sycl::queue &queue, T step) {
  constexpr unsigned Members = 0xffff, Width = 8;
  auto *results = sycl::malloc_shared<std::array<T, 5>>(16, queue);
  queue.parallel_for(sycl::nd_range<1>(32, 32), [=](sycl::nd_item<1> item) {
    const sycl::sub_group group = item.get_sub_group();
    if (const int lane = int(item.get_local_id(0)); lane < 16) {
      const T x = T(lane) * step;
      results[lane] = {compat::select_from_sub_group(Members, group, x, 13),
                       compat::select_from_sub_group(Members, group, x, 13, Width),
                       compat::shift_sub_group_left(Members, group, x, 3, Width),
                       compat::shift_sub_group_right(Members, group, x, 3, Width),
                       compat::permute_sub_group_by_xor(Members, group, x, 9, Width)};
    }
  });
  queue.wait();
  for (int lane = 0; lane < 16; ++lane) {
    const std::array sources{13, lane / 8 * 8 + 5, lane % 8 < 5 ? lane + 3 : lane, lane % 8 >= 3 ? lane - 3 : lane,
                             lane < 8 ? lane : lane ^ 9};
    for (size_t index = 0; index < sources.size(); ++index)
      check::report(results[lane][index] == T(T(sources[index]) * step), __LINE__, __PRETTY_FUNCTION__, ": shuffle ",
                    index, " of lane ", lane, " is ", +results[lane][index]);
  }
  sycl::free(results, queue);
}

int main() {
  sycl::queue queue;
  run<signed char>(queue, -3);
  run<int>(queue, 100'003);
  run<long long>(queue, 0x100000001);
  run<sycl::half>(queue, 0.25);
  run<float>(queue, 0.25);
  run<double>(queue, 1 + 0x1p-40);
  return check::finish();
}
