#pragma once

#include "runtime/simulator/observers/Observer.h"

#include <array>
#include <map>

namespace libspirv::simulator {

/// What each kernel has executed, summed over its items and launches. docs/checking.md defines the figures.
class Counts final : public Observer {
public:
  [[nodiscard]] std::string table() const;
  [[nodiscard]] std::string json() const;

  void start(const ObservedLaunch &launch) override;
  void enter(const Item &item, unsigned block, unsigned instructions) override;
  void access(const Item &item, const Access &access) override;
  void arrive(const Item &item, const Barrier &barrier) override;
  void shuffle(const Item &item) override;

private:
  struct Totals {
    int64_t launches, items, instructions, barriers, shuffles, atomics, globalBytes, localBytes;
    /// As if every lane had executed all that its wave did.
    int64_t issued;

    [[nodiscard]] std::vector<std::pair<const char *, int64_t>> figures() const;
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

  std::map<std::string, Totals> kernels;
  Totals *totals = nullptr;
  unsigned lanes = 0, wavesInGroup = 0;
  std::vector<Wave> waves;
};

} // namespace libspirv::simulator
