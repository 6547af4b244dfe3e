#include "runtime/simulator/observers/Definedness.h"

namespace libspirv::simulator {
namespace {

constexpr uint64_t WordBytes = 4;

uint64_t wordOf(uint64_t address) { return address / WordBytes * WordBytes; }
bool holdsMarker(uint64_t word) { return *reinterpret_cast<const uint32_t *>(word) == uint32_t(Marker); }

/// Calls `action` with each word that the range has a part of, and that holds the marker.
template <typename Action> void forEachMarker(uint64_t start, size_t bytes, const Action &action) {
  for (uint64_t word = wordOf(start); word < start + bytes && bytes != 0; word += WordBytes)
    if (holdsMarker(word))
      action(word);
}

} // namespace

void Definedness::start(const ObservedLaunch &launch) {
  groupSize = launch.shape.groupSize.count();
  origins.clear();
  lastPassed.reset();
  shufflesMarker = false;
}

Definedness::Origin &Definedness::originOf(const WorkItem &workItem) {
  origins.resize(std::max(origins.size(), (workItem.slot + 1) * groupSize));
  return origins[workItem.slot * groupSize + workItem.inGroup];
}

bool Definedness::hasOrigin() {
  const WorkItem &workItem = observation.runningWorkItem();
  return originOf(workItem).owner == workItem.id;
}

void Definedness::setDefined(uint64_t word, bool isDefined) {
  const std::scoped_lock guard(lock);
  if (isDefined)
    definedMarkers.insert(word);
  else
    definedMarkers.erase(word);
}

/// For a word that holds the marker. If it is undefined, that becomes the running work-item's origin.
[[gnu::noinline]] bool Definedness::isUndefined(uint64_t word, unsigned elementBytes) {
  Access access{word, WordBytes, {}};
  if (!observation.locate(access))
    return hasOrigin();
  // What lies outside a region is another check's.
  if (const std::scoped_lock guard(lock); !access.region || size_t(access.offset) >= access.region->bytes ||
                                          access.region->isFreed || definedMarkers.contains(word))
    return false;
  // The host's own writes are not seen, and a byte or a short of its own may well be the marker's.
  if (elementBytes < WordBytes && access.region->kind != device::MemoryKind::Device && !holdsMarker(word - WordBytes))
    return false;
  const WorkItem &workItem = observation.runningWorkItem();
  originOf(workItem) = {workItem.id, workItem.id, workItem.location, access.region, access.offset, access.isLocal};
  return true;
}

uint64_t Definedness::loaded(uint64_t address, unsigned elementBytes, unsigned count) {
  uint64_t undefined = 0;
  // The first comes last, since it is the one that a report should name.
  for (unsigned index = count; index-- != 0;)
    if (const uint64_t start = address + uint64_t{index} * elementBytes;
        holdsMarker(wordOf(start)) && holdsMarker(wordOf(start + elementBytes - 1)) &&
        isUndefined(wordOf(start), elementBytes))
      undefined |= uint64_t{1} << index;
  return undefined;
}

void Definedness::stored(uint64_t address, unsigned elementBytes, unsigned count, uint64_t undefined, Stored kind) {
  forEachMarker(address, size_t{elementBytes} * count, [&](uint64_t word) {
    setDefined(word, !(undefined >> (std::max(word, address) - address) / elementBytes & 1) || !hasOrigin());
  });
  // A vector of three is stored as one of four, so only the first element counts.
  if (Access access{address, elementBytes, {}}; !(undefined & 1) || !observation.locate(access) || access.isLocal)
    return;
  if (kind == Computed || (kind == CopiedNumber && originOf(observation.runningWorkItem()).isLocal))
    used(Result);
}

void Definedness::copied(uint64_t to, uint64_t from, size_t bytes) {
  forEachMarker(to, bytes, [&](uint64_t word) {
    const uint64_t source = wordOf(std::max(word, to) - to + from);
    setDefined(word, !holdsMarker(source) || !isUndefined(source, WordBytes));
  });
}

void Definedness::copiedByCommand(uint64_t to, uint64_t from, size_t bytes, bool isFromRegion) {
  forEachMarker(to, bytes, [&](uint64_t word) {
    const uint64_t source = wordOf(std::max(word, to) - to + from);
    std::unique_lock guard(lock);
    const bool isDefined = !isFromRegion || !holdsMarker(source) || definedMarkers.contains(source);
    guard.unlock();
    setDefined(word, isDefined);
  });
}

void Definedness::passed(bool isUndefined) {
  if (isUndefined && hasOrigin())
    lastPassed = originOf(observation.runningWorkItem());
  else
    shufflesMarker = true;
}

void Definedness::received() {
  if (shufflesMarker)
    return;
  const WorkItem &workItem = observation.runningWorkItem();
  Origin &origin = originOf(workItem) = lastPassed.value_or(Origin{.workItem = workItem.id, .line = workItem.location});
  origin.owner = workItem.id;
}

void Definedness::approach(const Access &access) {
  if (access.manner.isUpdate && access.region && loaded(access.address, access.bytes, 1) != 0)
    used(Atomic);
}

void Definedness::used(Use use) {
  constexpr const char *Verbs[] = {"branches on it", "uses it in an address", "stores it in global memory",
                                   "uses it in an atomic operation"};
  if (!hasOrigin())
    return;
  const WorkItem &workItem = observation.runningWorkItem();
  const Origin &origin = originOf(workItem);
  // A shuffle's result is only unspecified, and the work-items whose results a reduction drops may well compare it.
  if (!origin.region && use == Branch)
    return;
  findings.report(origin.region ? Mistake::Uninitialized : Mistake::Shuffle, origin.line, workItem.location, [&] {
    const Note usage = findings.byWorkItem(workItem.id, Verbs[use], workItem.location);
    if (!origin.region)
      return Description{"a value comes from a work-item that took no part in the shuffle",
                         {findings.byWorkItem(origin.workItem, "receives it", origin.line), usage}};
    return Description{"a value comes from memory that was never written",
                       {findings.byWorkItem(origin.workItem, "reads it", origin.line), usage,
                        Findings::inRegion(*origin.region, origin.offset)}};
  });
}

} // namespace libspirv::simulator
