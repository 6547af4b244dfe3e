#include "runtime/simulator/scheduler/GlobalMemory.h"

#include "runtime/device/Error.h"

using namespace libspirv::device;

namespace libspirv::simulator {

Allocation GlobalMemory::allocate(size_t bytes) {
  void *block = std::calloc(bytes / MemoryAlignment + 2, MemoryAlignment);
  if (!block)
    throw OutOfMemory("cannot allocate ", bytes, " bytes");
  auto *start = reinterpret_cast<std::byte *>(roundUp(reinterpret_cast<size_t>(block), MemoryAlignment));
  const std::scoped_lock guard(lock);
  blocks[start] = bytes;
  return {start, [this, block](std::byte *freed) {
            const std::scoped_lock guard(lock);
            blocks.erase(freed);
            std::free(block);
          }};
}

void GlobalMemory::forEachBlock(const std::function<void(std::span<const std::byte>)> &action) {
  const std::scoped_lock guard(lock);
  for (const auto &[start, bytes] : blocks)
    action({start, bytes});
}

} // namespace libspirv::simulator
