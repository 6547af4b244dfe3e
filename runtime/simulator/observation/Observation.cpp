#include "runtime/simulator/observation/Observation.h"

#include <algorithm>

namespace libspirv::simulator {

void Observation::start(const ObservedLaunch &started, const Aperture &space) {
  launch = started;
  aperture = &space;
  workItem = {};
  localMemories.clear();
  for (Observer *observer : observers)
    observer->start(launch);
}

void Observation::finish() {
  for (Observer *observer : observers)
    observer->finish(launch);
}

void Observation::updateGroup(const Registers &registers) {
  group = registers.group;
  workItem.group = (size_t{group.z} * registers.groups.y + group.y) * registers.groups.x + group.x;
  firstOfGroup = workItem.group * registers.groupSize.count();
  workItem.localMemory = reinterpret_cast<uint64_t>(registers.localMemory);
  workItem.slot = std::ranges::find(localMemories, workItem.localMemory) - localMemories.begin();
  if (workItem.slot == localMemories.size())
    localMemories.push_back(workItem.localMemory);
}

} // namespace libspirv::simulator
