#include "runtime/simulator/observers/Counts.h"

#include <utility>

namespace libspirv::simulator {

void Counts::finish(const ObservedLaunch &launch) {
  report(launch.kernel, {1, int64_t(launch.shape.workItems()), totals.instructions, totals.barriers, totals.shuffles,
                         totals.atomics, totals.globalBytes, totals.localBytes, totals.issued - totals.instructions});
}

void Counts::start(const ObservedLaunch &launch) {
  totals = {};
  lanes = launch.lanes;
  wavesInGroup = (launch.shape.groupSize.count() + lanes - 1) / lanes;
  waves.clear();
}

void Counts::enter(const WorkItem &workItem, unsigned block, unsigned instructions) {
  totals.instructions += instructions;
  const size_t index = size_t{workItem.slot} * wavesInGroup + workItem.inGroup / lanes;
  waves.resize(std::max(waves.size(), index + 1));
  Wave &wave = waves[index];
  if (std::exchange(wave.group, workItem.group) != workItem.group)
    wave.blocks.clear();
  wave.blocks.resize(std::max<size_t>(wave.blocks.size(), block + 1));
  if (Visits &visits = wave.blocks[block]; ++visits.byLane[workItem.inGroup % lanes] > visits.most) {
    ++visits.most;
    totals.issued += int64_t{instructions} * lanes;
  }
}

void Counts::access(const WorkItem &, const Access &access) {
  const Manner &manner = access.manner;
  totals.atomics += manner.isUpdate;
  (access.isLocal ? totals.localBytes : totals.globalBytes) +=
      int64_t(access.bytes) * (manner.isAtomic ? 1 : manner.reads + manner.writes);
}

void Counts::arrive(const WorkItem &, const Barrier &barrier) { totals.barriers += barrier.scope == Scope::WorkGroup; }

void Counts::shuffle(const WorkItem &) { ++totals.shuffles; }

} // namespace libspirv::simulator
