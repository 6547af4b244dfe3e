#pragma once

#include "runtime/simulator/observers/Findings.h"

namespace libspirv::simulator {

/// Finds accesses outside a region, and in one that was freed.
class Bounds {
public:
  explicit Bounds(Findings &findings) : findings(findings) {}

  void access(const Item &item, const Access &access) {
    if (!access.region)
      return;
    // An atomic of less than a word is made of a compare-exchange of the word.
    const size_t bytes = access.manner.isAtomic ? device::roundUp(access.region->bytes, 4) : access.region->bytes;
    if (access.region->isFreed || size_t(access.offset) > bytes || access.bytes > bytes - access.offset)
      report(item, access);
  }

private:
  void report(const Item &item, const Access &access);

  Findings &findings;
};

} // namespace libspirv::simulator
