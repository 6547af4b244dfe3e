#include "runtime/simulator/observers/Ordering.h"

#include <utility>

namespace libspirv::simulator {
namespace {

/// How many of a ByScope's elements the access reaches. Local memory passes from work-group to work-group, but
/// nothing through it does.
size_t scopesOf(const Access &access) {
  return size_t(std::min(access.manner.order.scope, access.isLocal ? Scope::WorkGroup : Scope::Device));
}

} // namespace

void Ordering::Released::add(const WorkItem &workItem, const View &view) {
  if (!view.known.isSameAs(lastJoined))
    settled.join(lastJoined = view.known);
  if (!endsWith(workItem))
    clock();
  lastWorkItem = workItem.id;
  unsettledEpoch = std::max(unsettledEpoch, view.epoch);
}

const Clock &Ordering::Released::clock() {
  if (unsettledEpoch != 0)
    settled.advance(lastWorkItem, std::exchange(unsettledEpoch, 0));
  return settled;
}

Ordering::State &Ordering::switchTo(const WorkItem &workItem) {
  const size_t index = workItem.slot * groupSize + workItem.inGroup;
  if (index >= states.size())
    states.resize((workItem.slot + 1) * groupSize);
  current = &states[index];
  if (current->id != workItem.id && hasSynchronized)
    *current = {};
  current->id = workItem.id;
  return *current;
}

Ordering::Audience Ordering::audienceOf(const WorkItem &workItem, size_t scope) const {
  return {scope, ByScope<size_t>{workItem.id - workItem.inGroup % lanes, workItem.id - workItem.inGroup, 0}[scope]};
}

void Ordering::acquire(State &state, const Clock &clock) {
  if (clock.isEmpty())
    return;
  if (!state.now.known.isSameAs(lastKnown) || !clock.isSameAs(lastAcquired)) {
    lastResult = lastKnown = state.now.known;
    lastResult.join(lastAcquired = clock);
  }
  state.now.known = lastResult;
}

void Ordering::endEpoch(State &state) {
  hasSynchronized = true;
  ++state.now.epoch;
}

/// Forgets those of the work-group that had the slot before, since nobody is left to acquire them.
Ordering::Traces &Ordering::tracesOf(const WorkItem &workItem) {
  traces.resize(std::max<size_t>(traces.size(), workItem.slot + 1));
  Traces &ofSlot = traces[workItem.slot];
  const size_t first = std::exchange(ofSlot.firstWorkItem, workItem.id - workItem.inGroup);
  if (first == ofSlot.firstWorkItem)
    return ofSlot;
  for (const uint64_t address : ofSlot.addresses) {
    auto &word = words[address];
    for (size_t scope = 0; scope < size_t(Scope::WorkGroup); ++scope)
      word.erase(word.lower_bound({scope, first}), word.lower_bound({scope, first + groupSize}));
    if (word.empty())
      words.erase(address);
  }
  ofSlot.addresses.clear();
  return ofSlot;
}

void Ordering::fence(const WorkItem &workItem, Order order) {
  State &state = stateOf(workItem);
  for (size_t scope = 0; order.acquires && scope < size_t(order.scope); ++scope)
    acquire(state, std::exchange(state.seen[scope], {}));
  if (order.acquires && order.scope >= Scope::WorkGroup)
    state.now.groupEpoch = state.seenGroupEpoch;
  if (!order.releases)
    return;
  std::fill_n(state.fenced.begin(), size_t(order.scope), state.now);
  endEpoch(state);
}

void Ordering::read(const WorkItem &workItem, const Access &access) {
  const auto word = words.find(access.address);
  if (word == words.end())
    return;
  State &state = stateOf(workItem);
  for (size_t scope = 0; scope < scopesOf(access); ++scope)
    if (const auto released = word->second.find(audienceOf(workItem, scope)); released == word->second.end())
      continue;
    else if (access.manner.order.acquires)
      acquire(state, released->second.clock());
    else
      state.seen[scope].join(released->second.clock());
}

void Ordering::write(const WorkItem &workItem, const Access &access) {
  // A store ends a release sequence, unless it is the releasing work-item's own.
  if (const auto word = access.manner.isUpdate ? words.end() : words.find(access.address); word != words.end())
    std::erase_if(word->second, [&](const auto &released) { return !released.second.endsWith(workItem); });
  State &state = stateOf(workItem);
  const bool releases = access.manner.order.releases;
  for (size_t scope = 0; scope < scopesOf(access); ++scope)
    if (const View &view = releases ? state.now : state.fenced[scope]; view.epoch != 0) {
      if (scope == 0)
        tracesOf(workItem).addresses.insert(access.address);
      words[access.address][audienceOf(workItem, scope)].add(workItem, view);
    }
  if (releases)
    endEpoch(state);
}

void Ordering::arrive(const WorkItem &workItem, const Barrier &barrier) {
  const size_t scope = size_t(barrier.scope) - 1;
  State &state = stateOf(workItem);
  llvm::IntrusiveRefCntPtr<Phase> &phase = phases[{audienceOf(workItem, scope), barrier.party}];
  if (!phase)
    phase = new Phase;
  state.phase = phase;
  if (const View &view = state.fenced[scope]; view.epoch != 0) {
    phase->released.add(workItem, view);
    phase->leastEpoch = std::min(phase->leastEpoch, view.epoch);
    ++phase->releases;
  }
}

void Ordering::leave(const WorkItem &workItem, const Barrier &barrier) {
  const size_t scope = size_t(barrier.scope) - 1;
  State &state = stateOf(workItem);
  if (const auto open = phases.find({audienceOf(workItem, scope), barrier.party});
      open != phases.end() && open->second == state.phase)
    phases.erase(open);
  if (state.phase->releases == groupSize)
    state.seenGroupEpoch = state.phase->leastEpoch;
  state.seen[scope].join(std::exchange(state.phase, nullptr)->released.clock());
}

} // namespace libspirv::simulator
