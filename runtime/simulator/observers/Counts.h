#pragma once

#include "runtime/simulator/observation/Observer.h"
#include "runtime/simulator/observers/CountTable.h"

#include <functional>

namespace libspirv::simulator {

/// What each launch has executed, summed over its work-items.
class Counts final : public Observer {
public:
  using Report = std::function<void(const std::string &kernel, const Figures &)>;

  explicit Counts(Report report) : report(std::move(report)) {}

  void start(const ObservedLaunch &launch) override;
  void finish(const ObservedLaunch &launch) override;
  void enter(const WorkItem &workItem, unsigned block, unsigned instructions) override;
  void access(const WorkItem &workItem, const Access &access) override;
  void arrive(const WorkItem &workItem, const Barrier &barrier) override;
  void shuffle(const WorkItem &workItem) override;

private:
  struct Totals {
    int64_t instructions, barriers, shuffles, atomics, globalBytes, localBytes;
    /// As if every lane had executed all that its wave did.
    int64_t issued;
  };

  /// A wave runs a block at least as often as the lane of it that runs it most.
  struct Visits {
    std::array<uint32_t, 64> byLane;
    uint32_t most;
  };

  struct Wave {
    size_t group = 0;
    std::vector<Visits> blocks;
  };

  Report report;
  Totals totals{};
  unsigned lanes = 0, wavesInGroup = 0;
  std::vector<Wave> waves;
};

} // namespace libspirv::simulator
