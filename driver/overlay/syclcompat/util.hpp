// CUDA's masked shuffles. syclcompat's compile for neither vendor, and an overload with `enable_if` is preferred to them.

#pragma once

#include_next <syclcompat/util.hpp>

#ifdef __SYCL_DEVICE_ONLY__
#include <libspirv/overlay/words.hpp>

namespace __libspirv {

enum class Shuffle { Index, Up, Down, Xor };

/// As PTX's shfl.sync, in segments of `width` lanes. A wavefront's lanes run together, so AMD needs no members.
template <Shuffle Kind, typename T>
T maskedShuffle([[maybe_unused]] unsigned members, T x, unsigned operand, unsigned width) {
#ifdef __NVPTX__
  const int bounds = (32 - width) << 8 | (Kind == Shuffle::Up ? 0 : 31);
  return Kind == Shuffle::Index  ? sycl::detail::cuda_shfl_sync_idx_i32(members, x, operand, bounds)
         : Kind == Shuffle::Up   ? sycl::detail::cuda_shfl_sync_up_i32(members, x, operand, bounds)
         : Kind == Shuffle::Down ? sycl::detail::cuda_shfl_sync_down_i32(members, x, operand, bounds)
                                 : sycl::detail::cuda_shfl_sync_bfly_i32(members, x, operand, bounds);
#else
  const int lane = __spirv_SubgroupLocalInvocationId(), first = lane & -width, last = first + width - 1;
  const int source = Kind == Shuffle::Index  ? first | operand & (width - 1)
                     : Kind == Shuffle::Up   ? lane - operand
                     : Kind == Shuffle::Down ? lane + operand
                                             : lane ^ operand;
  const unsigned from = (Kind == Shuffle::Up ? source >= first : source <= last) ? source : lane;
  return wordByWord(x, [=](unsigned word) { return __spirv_SubgroupShuffleINTEL(word, from); });
#endif
}

} // namespace __libspirv

#define LIBSPIRV_SHUFFLE(name, Kind, Operand)                                                                          \
  template <typename T>                                                                                                \
  T name(unsigned members, sycl::sub_group, T x, Operand operand, int width = 32)                                      \
      __attribute__((enable_if(true, ""))) {                                                                           \
    return __libspirv::maskedShuffle<__libspirv::Shuffle::Kind>(members, x, operand, width);                           \
  }

namespace syclcompat::experimental {

LIBSPIRV_SHUFFLE(select_from_sub_group, Index, int)
LIBSPIRV_SHUFFLE(shift_sub_group_left, Down, unsigned)
LIBSPIRV_SHUFFLE(shift_sub_group_right, Up, unsigned)
LIBSPIRV_SHUFFLE(permute_sub_group_by_xor, Xor, unsigned)

} // namespace syclcompat::experimental

#undef LIBSPIRV_SHUFFLE
#endif
