#include "runtime/simulator/observers/Collectives.h"

#include <utility>

using libspirv::device::text;

namespace libspirv::simulator {

void Collectives::start(const ObservedLaunch &launch) {
  groupSize = launch.shape.groupSize.count();
  lanes = launch.lanes;
  groups.clear();
}

void Collectives::finish() {
  for (Group &group : groups)
    end(group);
}

void Collectives::end(Group &group) {
  for (Party &party : group.parties) {
    if (!party.open.empty() && !party.isOutOfStep && party.open.front().collective.scope == Scope::SubGroup) {
      const Meeting &meeting = party.open.front();
      const WorkItem &first = meeting.first;
      const size_t absent = std::ranges::find(party.reached, party.closed) - party.reached.begin();
      findings.report(Mistake::Collective, first.location, nullptr, [&] {
        return Description{
            text("only ", meeting.arrivals, " of the sub-group's ", party.reached.size(), " work-items reach it"),
            {findings.byWorkItem(first.id, "reaches it", first.location),
             findings.byWorkItem(first.id - first.inGroup % lanes + absent, "does not", nullptr)}};
      });
    }
    party.open.clear();
    party.closed = 0;
    party.reached.clear();
    party.isOutOfStep = false;
  }
}

void Collectives::reportDifference(const Meeting &meeting, const WorkItem &workItem, const Collective &collective) {
  const bool isSame = meeting.collective.line == collective.line;
  const auto verbOf = [&](const Collective &it) { return isSame ? text("passes ", it.argument) : "reaches one"; };
  findings.report(Mistake::Collective, meeting.first.location, workItem.location, [&] {
    return Description{isSame ? "the work-items of a group must pass the same id or distance, and do not"
                              : "the work-items of a group reach different collectives",
                       {findings.byWorkItem(meeting.first.id, verbOf(meeting.collective), meeting.first.location),
                        findings.byWorkItem(workItem.id, verbOf(collective), workItem.location)}};
  });
}

void Collectives::reach(const WorkItem &workItem, const Collective &collective) {
  groups.resize(std::max<size_t>(groups.size(), workItem.slot + 1));
  Group &group = groups[workItem.slot];
  if (std::exchange(group.id, workItem.group) != workItem.group)
    end(group);
  group.parties.resize((groupSize + lanes - 1) / lanes + 1);

  const bool isSubGroup = collective.scope == Scope::SubGroup;
  const size_t first = isSubGroup ? workItem.inGroup / lanes * lanes : 0;
  Party &party = isSubGroup ? group.parties[first / lanes] : group.parties.back();
  if (party.isOutOfStep)
    return;
  party.reached.resize(isSubGroup ? std::min(lanes, groupSize - first) : groupSize);
  const size_t index = party.reached[workItem.inGroup - first]++ - party.closed;
  Meeting &meeting = index == party.open.size() ? party.open.emplace_back(workItem, collective) : party.open[index];
  const bool knowsBothLines = meeting.collective.line && collective.line;
  if (knowsBothLines
          ? meeting.collective != collective
          : !meeting.collective.line && !collective.line && meeting.collective.argument != collective.argument) {
    party.isOutOfStep = true;
    reportDifference(meeting, workItem, collective);
  } else if (++meeting.arrivals == party.reached.size()) {
    party.open.pop_front();
    ++party.closed;
  }
}

} // namespace libspirv::simulator
