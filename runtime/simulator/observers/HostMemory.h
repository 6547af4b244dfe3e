#pragma once

#include "runtime/simulator/findings/Findings.h"

namespace libspirv::simulator {

/// Finds accesses to the host's ordinary memory, which a GPU cannot reach.
class HostMemory final : public Observer {
public:
  explicit HostMemory(Findings &findings) : findings(findings) {}

  void start(const ObservedLaunch &launch) override {
    memory = launch.memory;
    reachable = {};
  }

  void access(const WorkItem &workItem, const Access &access) override {
    if (!access.isLocal && !access.region && !isKnownToBeReachable(access.address))
      examine(workItem, access);
  }

private:
  [[nodiscard]] bool isKnownToBeReachable(uint64_t address) const {
    return std::ranges::any_of(reachable, [&](std::span<const std::byte> block) { return holds(block, address); });
  }

  void examine(const WorkItem &workItem, const Access &access);

  Findings &findings;
  GlobalMemory *memory = nullptr;
  std::array<std::span<const std::byte>, 8> reachable;
  size_t searches = 0;
};

} // namespace libspirv::simulator
