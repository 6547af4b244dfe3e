#pragma once

#include "runtime/simulator/observers/Clock.h"
#include "runtime/simulator/observers/Observer.h"

#include "llvm/ADT/DenseSet.h"

#include <map>
#include <unordered_map>

namespace libspirv::simulator {

/// What happens before what in one launch, by the memory model of SYCL 2020: C++'s, but that a release and an acquire
/// synchronise only within a scope that both have.
class Ordering {
public:
  struct View {
    /// Each release of the item begins a new one.
    uint32_t epoch = 1;
    Clock known = {};
    /// The clock has at least this for all of the work-group. It is what barriers tell, and quick to ask.
    uint32_t groupEpoch = 0;
  };

  Ordering() = default;
  explicit Ordering(const ObservedLaunch &launch) : groupSize(launch.shape.groupSize.count()), lanes(launch.lanes) {}

  const View &viewOf(const Item &item) { return stateOf(item).now; }

  /// Whether what the other item did in that epoch happens before what this one does now.
  bool follows(const Item &item, uint32_t other, uint32_t epoch) {
    const Clock &known = stateOf(item).now.known;
    return !known.isEmpty() && reader.epochOf(known, other) >= epoch;
  }

  void fence(const Item &item, Order order);
  /// The two halves of an atomic access.
  void read(const Item &item, const Access &access);
  void write(const Item &item, const Access &access);
  void arrive(const Item &item, const Barrier &barrier);
  void leave(const Item &item, const Barrier &barrier);

private:
  /// Of sub-group, work-group and device.
  template <typename T> using ByScope = std::array<T, 3>;

  /// All that some items have released to one place.
  class Released {
  public:
    void add(const Item &item, const View &view);
    const Clock &clock();
    [[nodiscard]] bool endsWith(const Item &item) const { return lastItem == item.id; }

  private:
    Clock settled, lastJoined;
    /// The last release stays out of the clock until it is needed, which for most words is never.
    uint32_t lastItem = 0, unsettledEpoch = 0;
  };

  /// One use of a barrier, which ends when the first item leaves.
  struct Phase : llvm::RefCountedBase<Phase> {
    Released released;
    size_t releases = 0;
    uint32_t leastEpoch = ~0U;
  };

  struct State {
    size_t id = ~size_t{0};
    View now = {};
    /// As it was at the last release fence, for a later relaxed write to release. An epoch of zero is no fence.
    ByScope<View> fenced = {View{0}, View{0}, View{0}};
    /// What relaxed reads have seen, for a later fence to acquire.
    ByScope<Clock> seen = {};
    uint32_t seenGroupEpoch = 0;
    llvm::IntrusiveRefCntPtr<Phase> phase = nullptr;
  };

  /// The words at which a work-group has released something to its own items.
  struct Traces {
    size_t firstItem = 0;
    llvm::DenseSet<uint64_t> addresses;
  };

  /// A scope, and the first item of the sub-group, work-group or launch.
  using Audience = std::pair<size_t, size_t>;

  State &stateOf(const Item &item) { return current && current->id == item.id ? *current : switchTo(item); }
  State &switchTo(const Item &item);
  [[nodiscard]] Audience audienceOf(const Item &item, size_t scope) const;
  void acquire(State &state, const Clock &clock);
  void endEpoch(State &state);
  Traces &tracesOf(const Item &item);

  size_t groupSize = 0, lanes = 0;
  std::vector<State> states;
  State *current = nullptr;
  bool hasSynchronized = false;
  Clock::Reader reader;
  /// By address, for the release sequence that each is in.
  std::unordered_map<uint64_t, std::map<Audience, Released>> words;
  /// By slot.
  std::vector<Traces> traces;
  std::map<std::pair<Audience, uint64_t>, llvm::IntrusiveRefCntPtr<Phase>> phases;
  /// After a barrier every item makes the same join.
  Clock lastKnown, lastAcquired, lastResult;
};

} // namespace libspirv::simulator
