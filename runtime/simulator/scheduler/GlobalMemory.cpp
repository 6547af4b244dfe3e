#include "runtime/simulator/scheduler/GlobalMemory.h"

#include "runtime/device/Error.h"

#include <sys/mman.h>
#include <unistd.h>

using namespace libspirv::device;

namespace libspirv::simulator {

void fillWithMarker(std::span<std::byte> bytes) {
  size_t offset = 0;
  for (; offset + sizeof Marker <= bytes.size(); offset += sizeof Marker)
    std::memcpy(&bytes[offset], &Marker, sizeof Marker);
  std::memcpy(bytes.data() + offset, &Marker, bytes.size() - offset);
}

Allocation hidden(Allocation memory) {
  return {reinterpret_cast<std::byte *>(reinterpret_cast<uint64_t>(memory.release()) | HiddenBits),
          [free = memory.get_deleter()](std::byte *address) { free(revealed(address)); }};
}

bool isMapped(uint64_t start, size_t bytes) {
  const size_t intoPage = start % getpagesize();
  return msync(reinterpret_cast<void *>(start - intoPage), intoPage + bytes, MS_ASYNC) == 0 || errno != ENOMEM;
}

Allocation GlobalMemory::allocate(size_t bytes) {
  void *block = std::calloc(bytes / MemoryAlignment + 2, MemoryAlignment);
  if (!block)
    throw OutOfMemory("cannot allocate ", bytes, " bytes");
  Allocation memory =
      include({reinterpret_cast<std::byte *>(roundUp(reinterpret_cast<size_t>(block), MemoryAlignment)), bytes});
  return {memory.release(), [exclude = memory.get_deleter(), block](std::byte *start) {
            exclude(start);
            std::free(block);
          }};
}

Allocation GlobalMemory::include(std::span<const std::byte> block) {
  const std::scoped_lock guard(lock);
  return {const_cast<std::byte *>(block.data()),
          [this, entry = blocks.emplace(reinterpret_cast<uint64_t>(block.data()), block.size())](std::byte *) {
            const std::scoped_lock guard(lock);
            blocks.erase(entry);
          }};
}

std::span<const std::byte> GlobalMemory::blockAround(uint64_t address) {
  const std::scoped_lock guard(lock);
  const auto block = blocks.lower_bound(address);
  if (block == blocks.end() || address - block->first >= block->second)
    return {};
  return {reinterpret_cast<const std::byte *>(block->first), block->second};
}

void GlobalMemory::forEachBlock(const std::function<void(std::span<const std::byte>)> &action) {
  const std::scoped_lock guard(lock);
  for (const auto &[start, bytes] : blocks)
    action({reinterpret_cast<const std::byte *>(start), bytes});
}

} // namespace libspirv::simulator
