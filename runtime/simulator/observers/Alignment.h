#pragma once

#include "runtime/simulator/findings/Findings.h"

namespace libspirv::simulator {

/// Finds accesses whose address is not aligned as their instruction needs.
class Alignment {
public:
  explicit Alignment(Findings &findings) : findings(findings) {}

  void access(const Item &item, const Access &access) {
    if ((access.address & access.manner.alignmentMask) != 0)
      report(item, access);
  }

private:
  [[gnu::noinline]] void report(const Item &item, const Access &access) {
    findings.report(Mistake::Misaligned, item.location, nullptr, [&] {
      Description description{
          device::text("the address is not a multiple of ", access.manner.alignmentMask + 1),
          {findings.byItem(item.id, Findings::verbFor(access.manner.writes, access.manner.isAtomic), item.location)}};
      if (access.region)
        description.notes.push_back(Findings::inRegion(*access.region, access.offset, access.bytes));
      return description;
    });
  }

  Findings &findings;
};

} // namespace libspirv::simulator
