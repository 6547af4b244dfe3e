#pragma once

#include "runtime/device/Memory.h"

#include <map>
#include <mutex>

namespace libspirv::simulator {

/// All that the program has allocated. Any thread may allocate and free, also while a kernel runs.
class GlobalMemory {
public:
  /// Zeroed, so that even a program that reads it first does the same in every run.
  device::Allocation allocate(size_t bytes);

  void forEachBlock(const std::function<void(std::span<const std::byte>)> &action);

private:
  std::mutex lock;
  std::map<std::byte *, size_t> blocks;
};

} // namespace libspirv::simulator
