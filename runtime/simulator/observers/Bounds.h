#pragma once

#include "runtime/simulator/findings/Findings.h"

namespace libspirv::simulator {

/// Finds accesses outside a region, and in one that was freed.
class Bounds {
public:
  explicit Bounds(Findings &findings) : findings(findings) {}

  void access(const WorkItem &workItem, const Access &access) {
    if (!access.region)
      return;
    const size_t bytes = access.region->bytes, offset = access.offset;
    // An atomic on a half may be made of a compare-exchange of its word.
    const bool mayBeLastHalf = access.manner.isAtomic && access.bytes == 4 && bytes - offset == 2;
    if (access.region->isFreed || offset > bytes || (access.bytes > bytes - offset && !mayBeLastHalf))
      report(workItem, access);
  }

private:
  void report(const WorkItem &workItem, const Access &access);

  Findings &findings;
};

} // namespace libspirv::simulator
