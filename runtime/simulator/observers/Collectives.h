#pragma once

#include "runtime/simulator/findings/Findings.h"

namespace libspirv::simulator {

/// Finds collectives that only part of a group reaches, or whose arguments differ where they must agree. It compares
/// the n-th collective of each member with that of the first to come so far, and so needs none of them to wait.
class Collectives {
public:
  explicit Collectives(Findings &findings) : findings(findings) {}

  void start(const ObservedLaunch &launch);
  void finish();
  void reach(const WorkItem &workItem, const Collective &collective);

private:
  struct Meeting {
    WorkItem first;
    Collective collective;
    size_t arrivals = 0;
  };

  /// A sub-group or a work-group.
  struct Party {
    /// Those that not all have reached.
    std::deque<Meeting> open;
    size_t closed = 0;
    /// By member.
    std::vector<size_t> reached;
    /// After a finding the counts say nothing more.
    bool isOutOfStep = false;
  };

  struct Group {
    size_t id = ~size_t{0};
    /// The last is the work-group.
    std::vector<Party> parties;
  };

  void end(Group &group);
  void reportDifference(const Meeting &meeting, const WorkItem &workItem, const Collective &collective);

  Findings &findings;
  size_t groupSize = 0, lanes = 0;
  /// By slot.
  std::vector<Group> groups;
};

} // namespace libspirv::simulator
