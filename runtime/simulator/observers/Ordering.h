#pragma once

#include "runtime/simulator/observation/Observer.h"
#include "runtime/simulator/observers/Clock.h"

#include "llvm/ADT/DenseSet.h"

#include <map>
#include <unordered_map>

namespace libspirv::simulator {

/// What happens before what in one launch, by the memory model of SYCL 2020: C++'s, but that a release and an acquire
/// synchronise only within a scope that both have.
class Ordering {
public:
  struct View {
    /// Each release of the work-item begins a new one.
    uint32_t epoch = 1;
    Clock known = {};
    /// The clock has at least this for all of the work-group. It is what barriers tell, and quick to ask.
    uint32_t groupEpoch = 0;
  };

  Ordering() = default;
  explicit Ordering(const ObservedLaunch &launch) : groupSize(launch.shape.groupSize.count()), lanes(launch.lanes) {}

  const View &viewOf(const WorkItem &workItem) { return stateOf(workItem).now; }

  /// Whether what the other work-item did in that epoch happens before what this one does now.
  bool follows(const WorkItem &workItem, uint32_t other, uint32_t epoch) {
    const Clock &known = stateOf(workItem).now.known;
    return !known.isEmpty() && reader.epochOf(known, other) >= epoch;
  }

  void fence(const WorkItem &workItem, Order order);
  /// The two halves of an atomic access.
  void read(const WorkItem &workItem, const Access &access);
  void write(const WorkItem &workItem, const Access &access);
  void arrive(const WorkItem &workItem, const Barrier &barrier);
  void leave(const WorkItem &workItem, const Barrier &barrier);

private:
  /// Of sub-group, work-group and device.
  template <typename T> using ByScope = std::array<T, 3>;

  /// All that some work-items have released to one place.
  class Released {
  public:
    void add(const WorkItem &workItem, const View &view);
    const Clock &clock();
    [[nodiscard]] bool endsWith(const WorkItem &workItem) const { return lastWorkItem == workItem.id; }

  private:
    Clock settled, lastJoined;
    /// The last release stays out of the clock until it is needed, which for most words is never.
    uint32_t lastWorkItem = 0, unsettledEpoch = 0;
  };

  /// One use of a barrier, which ends when the first work-item leaves.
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

  /// The words at which a work-group has released something to its own work-items.
  struct Traces {
    size_t firstWorkItem = 0;
    llvm::DenseSet<uint64_t> addresses;
  };

  /// A scope, and the first work-item of the sub-group, work-group or launch.
  using Audience = std::pair<size_t, size_t>;

  State &stateOf(const WorkItem &workItem) {
    return current && current->id == workItem.id ? *current : switchTo(workItem);
  }
  State &switchTo(const WorkItem &workItem);
  [[nodiscard]] Audience audienceOf(const WorkItem &workItem, size_t scope) const;
  void acquire(State &state, const Clock &clock);
  void endEpoch(State &state);
  Traces &tracesOf(const WorkItem &workItem);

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
  /// After a barrier every work-item makes the same join.
  Clock lastKnown, lastAcquired, lastResult;
};

} // namespace libspirv::simulator
