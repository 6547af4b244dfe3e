#pragma once

#include "runtime/simulator/commands/Timeline.h"
#include "runtime/simulator/findings/Findings.h"

namespace libspirv::simulator {

/// Where a copy shares a page of ordinary memory with other data, the page cannot be closed. Those bytes hold the marker
/// until the host waits, so that a program which reads them too early does not pass. Finds one that never waits, or that
/// changes or frees them first.
class WithheldCopies {
public:
  WithheldCopies(Timeline &timeline, Findings &findings) : timeline(timeline), findings(findings) {}

  [[nodiscard]] bool isEmpty() const { return byAddress.empty(); }
  void withhold(Mark mark, std::span<std::byte> bytes);
  /// A later copy is about to use that memory.
  void deliverWithin(uint64_t start, size_t bytes);
  void deliver(Mark mark, bool isAbandoned);

private:
  struct Withheld {
    Mark mark;
    device::Bytes bytes;
  };
  using All = std::map<uint64_t, Withheld>;

  All::iterator deliver(All::iterator copy);
  void report(Mark mark, const std::string &summary, const std::string &hostsPart);

  Timeline &timeline;
  Findings &findings;
  All byAddress;
  std::set<std::pair<Mark, uint64_t>> addresses;
};

} // namespace libspirv::simulator
