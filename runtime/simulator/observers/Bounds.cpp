#include "runtime/simulator/observers/Bounds.h"

namespace libspirv::simulator {

void Bounds::report(const WorkItem &workItem, const Access &access) {
  const bool isFreed = access.region->isFreed;
  findings.report(isFreed ? Mistake::AfterFree : Mistake::Outside, workItem.location, nullptr, [&] {
    return Description{
        isFreed ? "an access is to memory that was freed" : "an access leaves its allocation",
        {findings.byWorkItem(workItem.id, Findings::verbFor(access.manner.writes, access.manner.isAtomic),
                             workItem.location),
         Findings::inRegion(*access.region, access.offset, access.bytes)}};
  });
}

} // namespace libspirv::simulator
