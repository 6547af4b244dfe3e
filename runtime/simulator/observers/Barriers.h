#pragma once

#include "runtime/simulator/findings/Findings.h"

#include <bitset>

namespace libspirv::simulator {

/// Finds work-group barriers that only some work-items reach.
class Barriers {
public:
  explicit Barriers(Findings &findings) : findings(findings) {}

  void start(const ObservedLaunch &launch);
  void arrive(const WorkItem &workItem, const Barrier &barrier);
  void leave(const WorkItem &workItem, const Barrier &barrier);

private:
  /// Those that wait with the first, at the same instruction.
  struct Waiting {
    const void *instruction = nullptr;
    WorkItem first{};
    std::bitset<device::MaxGroupSize> workItems = {};
    /// At any instruction; and how many are yet to leave the barrier before.
    size_t arrivals = 0, departures = 0;
  };

  Findings &findings;
  size_t groupSize = 0;
  std::vector<Waiting> groups;
};

} // namespace libspirv::simulator
