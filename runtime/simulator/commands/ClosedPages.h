#pragma once

#include "runtime/simulator/commands/PendingUses.h"
#include "runtime/simulator/scheduler/Guest.h"

namespace libspirv::simulator {

/// Finds where the host uses memory before it has waited for a command, by closing the pages that pending commands use.
/// Those are pages of shared and host USM, and of ordinary memory that a copy writes to.
class ClosedPages {
public:
  ClosedPages(Timeline &timeline, const PendingUses &uses, Findings &findings)
      : timeline(timeline), uses(uses), findings(findings) {}

  /// Gives each of those pages the protection that its uses ask for.
  void update(std::vector<uint64_t> pages);
  /// For a command.
  void open(uint64_t firstPage, uint64_t lastPage);
  /// Returns whether the fault was on a closed page, which is then open.
  bool resolve(const HostFault &fault, bool isInCommand);

private:
  [[nodiscard]] int protectionFor(uint64_t page) const;
  void protect(std::span<const uint64_t> pages, const std::function<int(uint64_t)> &protectionOf);

  Timeline &timeline;
  const PendingUses &uses;
  Findings &findings;
  std::map<uint64_t, int> closed;
  size_t changes = 0;
};

} // namespace libspirv::simulator
