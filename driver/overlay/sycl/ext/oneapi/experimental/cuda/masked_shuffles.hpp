// NVIDIA's shuffles, for any type. DPC++'s own convert to an int whatever type they do not know, such as long long.

#pragma once

#if defined(__SYCL_DEVICE_ONLY__) && defined(__NVPTX__)
#include <libspirv/overlay/words.hpp>

namespace sycl {
inline namespace _V1 {
namespace detail {

#define LIBSPIRV_SHUFFLE(mode)                                                                                         \
  template <typename T> T cuda_shfl_sync_##mode(unsigned members, T x, unsigned operand, int bounds) {                 \
    return __libspirv::wordByWord(x,                                                                                   \
                                  [=](int word) { return __nvvm_shfl_sync_##mode(members, word, operand, bounds); });  \
  }

LIBSPIRV_SHUFFLE(idx_i32)
LIBSPIRV_SHUFFLE(up_i32)
LIBSPIRV_SHUFFLE(down_i32)
LIBSPIRV_SHUFFLE(bfly_i32)

#undef LIBSPIRV_SHUFFLE

} // namespace detail
} // namespace _V1
} // namespace sycl
#endif
