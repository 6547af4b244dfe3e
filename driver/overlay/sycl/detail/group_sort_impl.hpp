// DPC++'s radix sorts round the range of bits down to whole passes. The joint sort also leaves its result in the scratch
// memory after an odd number of passes, and overruns that memory when there are fewer keys than work-items.

#pragma once

#include_next <sycl/detail/group_sort_impl.hpp>

#ifdef __SYCL_DEVICE_ONLY__
#include <libspirv/overlay/preferred.hpp>

namespace __libspirv {

/// Calls `pass(width, number)` from the lowest bits up: with `Bits` where a whole digit lies in the range, and else with 1.
template <uint32_t Bits, typename Pass> void forEachDigit(uint32_t first, uint32_t end, Pass pass) {
  while (first < end)
    if (first % Bits == 0 && first + Bits <= end) {
      pass(std::integral_constant<uint32_t, Bits>(), first / Bits);
      first += Bits;
    } else {
      pass(std::integral_constant<uint32_t, 1>(), first++);
    }
}

/// With a work-item for each key, which counts those that come before it.
template <bool Ascends, typename Group, typename Key>
void sortByCounting(Group group, Key *keys, size_t count, uint32_t first, uint32_t end) {
  const auto rankOf = [=](Key key) {
    const uint64_t bits = sycl::detail::convertToOrdered(key);
    return (Ascends ? bits : ~bits) << (64 - end) >> (64 - end + first);
  };
  const size_t id = group.get_local_linear_id();
  sycl::group_barrier(group);
  const Key own = keys[id < count ? id : 0];
  size_t place = 0;
  for (size_t other = 0; other < count; ++other)
    place += rankOf(keys[other]) < rankOf(own) || (rankOf(keys[other]) == rankOf(own) && other < id);
  sycl::group_barrier(group);
  if (id < count)
    keys[place] = own;
}

} // namespace __libspirv

namespace sycl::detail {

template <bool HasValues, bool Ascends, uint32_t = 1, uint32_t Bits = 4, typename Group, typename Key, typename Value>
void privateDynamicSort(Group group, Key *keys, Value *, size_t count, std::byte *scratch, uint32_t first, uint32_t end)
    __attribute__((enable_if(!HasValues, ""))) {
  const size_t size = group.get_local_linear_range();
  if (count == 0 || first >= end)
    return;
  const ScratchMemory counters{scratch}, own{reinterpret_cast<std::byte *>(keys)};
  ScratchMemory from = own, to = counters + (size << Bits) * sizeof(uint32_t);
  if (count < size)
    __libspirv::sortByCounting<Ascends>(group, keys, count, first, end);
  else
    __libspirv::forEachDigit<Bits>(first, end, [&](auto width, uint32_t number) {
      performRadixIterDynamicSize<width(), false, Ascends, Key, Value>(group, (count - 1) / size + 1, number, count,
                                                                       from, from, to, to, counters);
      sycl::group_barrier(group);
      std::swap(from, to);
    });
  for (size_t index = group.get_local_linear_id(); from.MMemory != own.MMemory && index < count; index += size)
    keys[index] = from.get<Key>(index);
  sycl::group_barrier(group);
}

template <bool HasValues, bool IsInputBlocked, bool IsOutputBlocked, bool Ascends, size_t Count = 1, uint32_t Bits = 4,
          typename Group, typename Key, typename Value>
void privateStaticSort(Group group, Key *keys, Value *values, std::byte *scratch, uint32_t first,
                       uint32_t end) LIBSPIRV_PREFERRED {
  __libspirv::forEachDigit<Bits>(first, end, [&](auto width, uint32_t number) {
    // A pass finds out by its number whether it is the first or the last, which rearrange the keys.
    const uint32_t never = ~0U, ifFirst = number * width() == first ? number : never;
    const uint32_t ifLast = (number + 1) * width() == end ? number + 1 : never;
    performRadixIterStaticSize<Count, width(), Ascends, HasValues, IsInputBlocked, IsOutputBlocked>(
        group, number, ifFirst, ifLast, keys, values, scratch);
    sycl::group_barrier(group);
  });
}

} // namespace sycl::detail
#endif
