#include "runtime/simulator/observers/HostMemory.h"

#include <unistd.h>

namespace libspirv::simulator {

void HostMemory::examine(const WorkItem &workItem, const Access &access) {
  std::span<const std::byte> &block = reachable[searches++ % reachable.size()];
  if (block = memory->blockAround(access.address); !block.empty())
    return;
  // Where the host has no memory either, the access itself ends the launch.
  if (!isMapped(access.address, 1))
    return;
  block = {reinterpret_cast<const std::byte *>(access.address / getpagesize() * getpagesize()), size_t(getpagesize())};
  findings.report(Mistake::HostMemory, workItem.location, nullptr, [&] {
    return Description{
        "the kernel uses memory that is neither USM nor a buffer, which a GPU cannot reach",
        {findings.byWorkItem(workItem.id,
                             device::text(Findings::verbFor(access.manner.writes, access.manner.isAtomic),
                                          " address 0x", std::hex, access.address),
                             workItem.location)}};
  });
}

} // namespace libspirv::simulator
