#pragma once

#include "runtime/device/Memory.h"

#include <map>
#include <mutex>

namespace libspirv::simulator {

/// What a lane reads where the hardware's result is undefined. A zero would too often pass for the right value.
constexpr uint64_t Marker = 0x7BADBAD57BADBAD5;

void fillWithMarker(std::span<std::byte> bytes);

/// With these set, an address belongs to the operating system. So the host faults on device memory, as it does beside a
/// GPU, while a kernel pays one instruction to clear them.
constexpr uint64_t HiddenBits = ~uint64_t{0} << 47;

constexpr bool isHidden(uint64_t address) { return address >= HiddenBits; }
constexpr uint64_t revealed(uint64_t address) { return address & ~HiddenBits; }
template <typename T> T *revealed(T *address) {
  return reinterpret_cast<T *>(revealed(reinterpret_cast<uint64_t>(address)));
}
device::Allocation hidden(device::Allocation memory);

/// Whether the host has memory for all of those bytes.
bool isMapped(uint64_t start, size_t bytes);

inline bool holds(std::span<const std::byte> block, uint64_t address) {
  return address - reinterpret_cast<uint64_t>(block.data()) < block.size();
}

/// All that a kernel can reach outside the aperture. Any thread may allocate and free, also while a kernel runs.
class GlobalMemory {
public:
  /// Zeroed, so that even a program that reads it first does the same in every run.
  device::Allocation allocate(size_t bytes);
  /// For a program's variables and what a driver gives a launch. The result does not own the memory.
  device::Allocation include(std::span<const std::byte> block);

  /// Empty if there is none.
  std::span<const std::byte> blockAround(uint64_t address);
  void forEachBlock(const std::function<void(std::span<const std::byte>)> &action);

private:
  std::mutex lock;
  /// Highest first.
  std::multimap<uint64_t, size_t, std::greater<>> blocks;
};

} // namespace libspirv::simulator
