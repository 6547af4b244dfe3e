#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <span>
#include <string_view>

namespace libspirv::simulator {

class Fingerprint {
public:
  void add(std::span<const std::byte> bytes) {
    hash = hash * 31 + std::hash<std::string_view>()({reinterpret_cast<const char *>(bytes.data()), bytes.size()});
  }

  [[nodiscard]] size_t value() const { return hash; }

private:
  size_t hash = 0;
};

/// Tells lanes that poll for ever from lanes that take long: only the former come back to a state that they were in.
class Watchdog {
public:
  /// To be called after each round of all resident lanes. A fingerprint of the lanes is costly, and seldom asked for.
  /// One of all memory is asked for only when the lanes have repeated themselves.
  bool isStuck(const std::function<size_t()> &lanes, const std::function<size_t()> &memory) {
    const size_t phase = ++rounds % RoundsBetweenLooks;
    if (phase == 0) {
      const Clock::time_point now = Clock::now();
      if (rounds == RoundsBetweenLooks)
        lastLook = now;
      isLooking = now - lastLook >= Grace;
      if (isLooking)
        lastLook = now, lanesBefore = lanes(), memoryBefore.reset();
      return false;
    }
    if (!isLooking || phase > 2 * LongestCycle || lanes() != lanesBefore)
      return false;
    if (memoryBefore) {
      isLooking = false;
      return memory() == memoryBefore;
    }
    memoryBefore = memory();
    return false;
  }

private:
  using Clock = std::chrono::steady_clock;

  static constexpr size_t RoundsBetweenLooks = 512, LongestCycle = 16;
  /// For another host thread to change the memory.
  static constexpr std::chrono::seconds Grace{2};

  size_t rounds = 0, lanesBefore = 0;
  std::optional<size_t> memoryBefore;
  bool isLooking = false;
  Clock::time_point lastLook;
};

} // namespace libspirv::simulator
