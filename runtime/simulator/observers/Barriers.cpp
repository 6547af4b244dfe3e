#include "runtime/simulator/observers/Barriers.h"

namespace libspirv::simulator {

void Barriers::start(const ObservedLaunch &launch) {
  groupSize = launch.shape.groupSize.count();
  groups.clear();
}

void Barriers::arrive(const WorkItem &workItem, const Barrier &barrier) {
  if (barrier.scope != Scope::WorkGroup)
    return;
  groups.resize(std::max<size_t>(groups.size(), workItem.slot + 1));
  Waiting &waiting = groups[workItem.slot];
  if (waiting.arrivals++ == 0) {
    waiting.instruction = barrier.instruction;
    waiting.first = workItem;
  }
  waiting.workItems[workItem.inGroup] = waiting.instruction == barrier.instruction;
}

void Barriers::leave(const WorkItem &workItem, const Barrier &barrier) {
  if (barrier.scope != Scope::WorkGroup)
    return;
  Waiting &waiting = groups[workItem.slot];
  if (waiting.departures != 0) {
    --waiting.departures;
    return;
  }
  const WorkItem &first = waiting.first;
  if (waiting.workItems.count() != groupSize)
    findings.report(Mistake::Barrier, first.location, nullptr, [&] {
      size_t absent = 0;
      while (waiting.workItems[absent])
        ++absent;
      return Description{
          device::text("only ", waiting.workItems.count(), " of the work-group's ", groupSize, " work-items reach it"),
          {findings.byWorkItem(first.id, "waits", first.location),
           findings.byWorkItem(first.id - first.inGroup + absent, "does not", nullptr)}};
    });
  waiting = {.departures = waiting.arrivals - 1};
}

} // namespace libspirv::simulator
