#pragma once

#include "runtime/simulator/findings/Findings.h"

namespace libspirv::simulator {

/// Finds accesses whose address is not aligned as their instruction needs.
class Alignment {
public:
  explicit Alignment(Findings &findings) : findings(findings) {}

  void access(const WorkItem &workItem, const Access &access) {
    if ((access.address & access.manner.alignmentMask) != 0)
      report(workItem, access);
  }

private:
  [[gnu::noinline]] void report(const WorkItem &workItem, const Access &access) {
    findings.report(Mistake::Misaligned, workItem.location, nullptr, [&] {
      Description description{
          device::text("the address is not a multiple of ", access.manner.alignmentMask + 1),
          {findings.byWorkItem(workItem.id, Findings::verbFor(access.manner.writes, access.manner.isAtomic),
                               workItem.location)}};
      if (access.region)
        description.notes.push_back(Findings::inRegion(*access.region, access.offset, access.bytes));
      return description;
    });
  }

  Findings &findings;
};

} // namespace libspirv::simulator
