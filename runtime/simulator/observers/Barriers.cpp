#include "runtime/simulator/observers/Barriers.h"

namespace libspirv::simulator {

void Barriers::start(const ObservedLaunch &launch) {
  groupSize = launch.shape.groupSize.count();
  groups.clear();
}

void Barriers::arrive(const Item &item, const Barrier &barrier) {
  if (barrier.scope != Scope::WorkGroup)
    return;
  groups.resize(std::max<size_t>(groups.size(), item.slot + 1));
  Waiting &waiting = groups[item.slot];
  if (waiting.arrivals++ == 0) {
    waiting.instruction = barrier.instruction;
    waiting.first = item;
  }
  waiting.items[item.inGroup] = waiting.instruction == barrier.instruction;
}

void Barriers::leave(const Item &item, const Barrier &barrier) {
  if (barrier.scope != Scope::WorkGroup)
    return;
  Waiting &waiting = groups[item.slot];
  if (waiting.departures != 0) {
    --waiting.departures;
    return;
  }
  const Item &first = waiting.first;
  if (waiting.items.count() != groupSize)
    findings.report(Mistake::Barrier, first.location, nullptr, [&] {
      size_t absent = 0;
      while (waiting.items[absent])
        ++absent;
      return Description{
          device::text("only ", waiting.items.count(), " of the work-group's ", groupSize, " work-items reach it"),
          {findings.byItem(first.id, "waits", first.location),
           findings.byItem(first.id - first.inGroup + absent, "does not", nullptr)}};
    });
  waiting = {.departures = waiting.arrivals - 1};
}

} // namespace libspirv::simulator
