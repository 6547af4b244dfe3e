#include "runtime/simulator/observation/Regions.h"

#include "runtime/simulator/scheduler/Aperture.h"

#include <algorithm>
#include <sys/mman.h>
#include <unistd.h>

using namespace libspirv::device;

namespace libspirv::simulator {
namespace {

/// A gap of a page lets an allocation's own pages be closed.
constexpr size_t LeastGap = 4096, WidestGap = 1 << 20, MostFreedBytes = 1 << 30;

} // namespace

Allocation Regions::allocate(GlobalMemory &memory, size_t bytes, MemoryKind kind, size_t alignment) {
  const size_t gap = roundUp(std::clamp(bytes, LeastGap, WidestGap), MemoryAlignment);
  Allocation wide = memory.allocate(bytes + 2 * gap + alignment - MemoryAlignment);
  const uint64_t start = roundUp(reinterpret_cast<uint64_t>(wide.get()) + gap, alignment);
  fillWithMarker({reinterpret_cast<std::byte *>(start), std::min(roundUp(bytes, sizeof Marker), MostMarkedBytes)});
  const CallStack allocator = CallStack::here();
  const std::scoped_lock guard(lock);
  Block &block = blocks[start - gap];
  block.memory = std::move(wide);
  block.region.start = start;
  block.region.bytes = bytes;
  block.region.gap = gap;
  block.region.kind = kind;
  block.region.allocator = allocator;
  block.region.name = text("allocation ", ++allocations, " (", bytes, " bytes of ",
                           kind == MemoryKind::Device ? "device"
                           : kind == MemoryKind::Host ? "host"
                                                      : "shared",
                           " memory)");
  return {reinterpret_cast<std::byte *>(start), [this, &block](std::byte *) { free(block); }};
}

/// Its addresses stay taken, but the host gets its pages back.
void Regions::free(Block &block) {
  Region &region = block.region;
  const size_t page = getpagesize(), first = roundUp(region.start, page),
               end = (region.start + region.bytes) / page * page;
  if (first < end)
    madvise(reinterpret_cast<void *>(first), end - first, MADV_DONTNEED);
  const std::scoped_lock guard(lock);
  region.isFreed = true;
  freed.push_back(region.start - region.gap);
  freedBytes += region.bytes + 2 * region.gap;
}

/// Only between launches, since a kernel holds on to regions.
void Regions::forgetOldest() {
  const std::scoped_lock guard(lock);
  for (; !freed.empty(); freed.pop_front()) {
    const Region &region = blocks.at(freed.front()).region;
    const size_t freedSince = freedBytes - region.bytes - 2 * region.gap;
    if (freedSince <= MostFreedBytes && freed.size() <= 10'000)
      break;
    freedBytes = freedSince;
    blocks.erase(freed.front());
  }
  recent = {};
}

size_t Regions::prepare(const Launch &launch, std::span<const LocalVariable> variables, size_t added,
                        std::vector<Bytes> &arguments) {
  forgetOldest();
  const size_t count = launch.localArguments.size(), room = Aperture::LocalBytes - added - launch.localBytes;
  // A multiple of the greatest alignment that an argument has.
  const size_t gap = std::min(LeastGap, room / (count + 1)) / 128 * 128;
  const auto offsetOf = [&](const LocalArgument &argument) {
    uint32_t offset = 0;
    std::memcpy(&offset, arguments[argument.index].data(), sizeof offset);
    return offset;
  };
  const size_t scratchBytes = count == 0 ? launch.localBytes : offsetOf(launch.localArguments[0]);
  localParts.clear();
  for (const auto &[offset, bytes, name, isKernelObject] : variables)
    localParts.emplace_back(offset, bytes, text(name, " (", bytes, " bytes)")).isKernelObject = isKernelObject;
  if (scratchBytes != 0 || (count == 0 && variables.empty()))
    localParts.emplace_back(added, scratchBytes, text("the launch's own local memory (", scratchBytes, " bytes)"));
  for (size_t number = 1; const LocalArgument &argument : launch.localArguments) {
    const uint32_t offset = offsetOf(argument) + number * gap;
    arguments[argument.index] = bytesOf(offset);
    localParts.emplace_back(added + offset, argument.bytes,
                            text("local accessor ", number++, " (", argument.bytes, " bytes)"));
  }
  return count * gap;
}

Region *Regions::find(uint64_t address) {
  const std::scoped_lock guard(lock);
  const auto block = blocks.lower_bound(address);
  return block != blocks.end() && block->second.region.isNear(address) ? &block->second.region : nullptr;
}

const Region *Regions::nearestLocal(uint64_t offset) const {
  return &*std::ranges::min_element(localParts, {}, [=](const Region &part) {
    return std::max(int64_t(part.start - offset), int64_t(offset - part.start - part.bytes));
  });
}

} // namespace libspirv::simulator
