// SYCL demands more of a sub-group's shuffle than the GPU's instruction does: all work-items reach it, with the same distance,
// and a result from beyond the sub-group is unspecified. A mark on the result, which becomes no instruction, shows that
// to the simulator.

#pragma once

#include <libspirv/overlay/words.hpp>
#include <sycl/detail/spirv.hpp>

// __builtin_annotation would give it texts, which at -O0 become undefined symbols on AMD.
extern "C" __attribute__((sycl_device)) int __libspirv_annotation(int, const void *, const void *,
                                                                  int) __asm__("llvm.annotation.i32.p0");

namespace sycl {
inline namespace _V1 {
namespace detail::spirv {

/// `Mark` is one of runtime/simulator/lowering/Marks.h, and `operand` is the shuffle's id, mask or distance.
template <int Mark, typename Group, typename T>
__attribute__((always_inline, nodebug)) T __libspirv_marked(Group group, size_t operand, T result) {
  if constexpr (!std::is_same_v<Group, sycl::sub_group>) {
    return result;
  } else if constexpr (sycl::detail::is_vec<T>::value) {
    // Element by element, since the padding of a vector of three is undefined.
    for (size_t index = 0; index < T::size(); ++index)
      result[index] = __libspirv_marked<Mark, Group, typename T::element_type>(group, operand, result[index]);
    return result;
  } else {
    return __libspirv::wordByWord(result, [=](unsigned word) __attribute__((always_inline, nodebug)) {
      return __libspirv_annotation(word, nullptr, __builtin_bit_cast(const void *, operand), Mark);
    });
  }
}

} // namespace detail::spirv
} // namespace _V1
} // namespace sycl
