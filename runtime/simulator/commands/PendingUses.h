#pragma once

#include "runtime/simulator/commands/Footprint.h"
#include "runtime/simulator/commands/Timeline.h"
#include "runtime/simulator/findings/Findings.h"

namespace libspirv::simulator {

/// The memory that pending commands use. Finds two that conflict with no dependency between them, and a free that comes
/// too early.
class PendingUses {
public:
  struct Use {
    Mark mark;
    std::unique_ptr<PageUse> bytes;
  };

  PendingUses(Timeline &timeline, Findings &findings) : timeline(timeline), findings(findings) {}

  void add(Mark mark, Footprint footprint);
  void remove(Mark mark, uint64_t page);
  /// `freer` is the command that frees it, or zero for the host. Returns the pages that were in use.
  std::vector<uint64_t> free(const Region &region, Mark freer);

  [[nodiscard]] std::span<const Use> of(uint64_t page) const {
    const auto found = pages.find(page);
    return found == pages.end() ? std::span<const Use>() : found->second;
  }

  /// The allocation and the offset, or else the address.
  static Note placeOf(const Region *region, uint64_t address);

private:
  void compare(const Use &earlier, Mark mark, const PageUse &bytes, uint64_t page);

  Timeline &timeline;
  Findings &findings;
  std::map<uint64_t, std::vector<Use>> pages;
};

} // namespace libspirv::simulator
