#pragma once

#include "runtime/simulator/observation/CallStack.h"
#include "runtime/simulator/observation/Observer.h"
#include "runtime/simulator/scheduler/GlobalMemory.h"

#include <array>
#include <atomic>
#include <deque>

namespace libspirv::simulator {

/// A page's place in a cache of 64. Large arrays often lie a power of two apart.
constexpr size_t recentSlotOf(uint64_t page) { return page * 0x9E3779B97F4A7C15 >> 58; }

/// An allocation, or a part of local memory, whose start is then an offset.
struct Region {
  uint64_t start;
  size_t bytes;
  std::string name;
  /// On either side. Nothing else lies there.
  size_t gap = 0;
  std::atomic<bool> isFreed = false, isUsm = false;
  device::MemoryKind kind = device::MemoryKind::Device;
  CallStack allocator = {};
  /// For parallel_for_work_group, DPC++ has every work-item construct the same function object in local memory.
  bool isKernelObject = false;

  [[nodiscard]] bool isNear(uint64_t address) const { return address - start + gap < bytes + 2 * gap; }
};

/// A variable in local memory.
struct LocalVariable {
  size_t offset, bytes;
  std::string name;
  bool isKernelObject;
};

/// Lays out memory so that an address tells what it was meant to be in: with gaps, and without reusing what was freed.
class Regions {
public:
  /// Only so much of an allocation begins as the marker, so that one which is never used takes little memory.
  static constexpr size_t MostMarkedBytes = 64 << 20;

  /// Any thread may allocate and free, also while a kernel runs.
  device::Allocation allocate(GlobalMemory &memory, size_t bytes, device::MemoryKind kind, size_t alignment);

  /// Before a launch, moves its local arguments apart. Its added memory begins at `added`. Returns the bytes of the gaps.
  size_t prepare(const device::Launch &launch, std::span<const LocalVariable> variables, size_t added,
                 std::vector<device::Bytes> &arguments);

  /// The allocation that the address is in or beside, or null. Any thread may ask.
  Region *find(uint64_t address);

  /// Fills in the region and the offset.
  [[gnu::always_inline]] void locate(const WorkItem &workItem, Access &access) {
    const uint64_t address = access.isLocal ? access.address - workItem.localMemory : access.address;
    access.region = access.isLocal ? local(address) : global(address);
    access.offset = access.region ? int64_t(address - access.region->start) : 0;
  }

private:
  struct Block {
    Region region;
    device::Allocation memory;
  };

  const Region *global(uint64_t address) {
    const Region *&known = recent[recentSlotOf(address >> 12)];
    return known && known->isNear(address) ? known : known = find(address);
  }

  [[nodiscard]] const Region *local(uint64_t offset) const {
    for (const Region &part : localParts)
      if (offset - part.start < part.bytes)
        return &part;
    return nearestLocal(offset);
  }

  [[nodiscard]] const Region *nearestLocal(uint64_t offset) const;
  void free(Block &block);
  void forgetOldest();

  std::mutex lock;
  /// By the first address of the gap before it, highest first.
  std::map<uint64_t, Block, std::greater<>> blocks;
  std::deque<uint64_t> freed;
  size_t allocations = 0, freedBytes = 0;

  std::array<const Region *, 64> recent{};
  std::deque<Region> localParts;
};

} // namespace libspirv::simulator
