#include "runtime/simulator/observers/Races.h"

#include <algorithm>

namespace libspirv::simulator {
namespace {

/// A bit for each byte of the word that the access has.
unsigned byteMask(const Access &access, uint64_t word) {
  const uint64_t start = word * Races::WordBytes, first = std::max(access.address, start) - start,
                 end = std::min(access.address + access.bytes - start, Races::WordBytes);
  return (1 << end) - (1 << first);
}

/// Whether those bytes of the word already are what the write stores there.
bool changesNothing(const Access &access, uint64_t start, unsigned bytes) {
  for (uint64_t address = start; access.stored && bytes != 0; ++address, bytes >>= 1)
    if (bytes & 1 && *reinterpret_cast<const std::byte *>(address) !=
                         access.stored[access.manner.repeats ? 0 : address - access.address])
      return false;
  return access.stored != nullptr;
}

} // namespace

void Races::start(const ObservedLaunch &launch) {
  constexpr size_t Serials = size_t{1} << History::SerialBits;
  if (launch.shape.workItems() >= Serials)
    throw device::Error(device::describeKernel(launch.kernel), " has ", launch.shape.workItems(),
                        " work-items, and races can be checked among at most ", Serials - 1);
  ordering = Ordering(launch);
  firstSerial += std::exchange(workItems, launch.shape.workItems());
  groupSize = launch.shape.groupSize.count();
  const bool restarts = firstSerial + workItems > Serials;
  if (restarts)
    firstSerial = 1;
  // The pages that the last launch used are likely to serve again.
  for (auto page = pages.begin(); page != pages.end(); ++page)
    if (!std::exchange(page->second->isUsed, false) || restarts)
      pages.erase(page);
  recent = {};
  lines = {nullptr};
  lineNumbers.clear();
}

[[gnu::noinline]] Races::Page &Races::pageAt(uint64_t number) {
  std::unique_ptr<Page> &page = pages[number];
  if (!page)
    page = std::make_unique<Page>();
  page->isUsed = true;
  return *page;
}

History &Races::historyOf(uint64_t word) {
  const uint64_t number = word / PageWords;
  auto &known = recent[recentSlotOf(number)];
  if (known.first != number)
    known = {number, &pageAt(number)};
  return known.second->words[word % PageWords];
}

[[gnu::noinline]] unsigned Races::numberOf(const char *line) {
  unsigned &number = lineNumbers[line];
  if (number == 0 && lines.size() < 1 << History::LineBits) {
    number = lines.size();
    lines.push_back(line);
  }
  return number;
}

void Races::report(const WorkItem &workItem, const Access &access, uint64_t word, const Record &earlier,
                   unsigned bytes) {
  if (access.region->isKernelObject || (!earlier.reads && changesNothing(access, word * WordBytes, bytes)))
    return;
  findings.report(Mistake::Race, lines[earlier.line], workItem.location, [&] {
    const Manner &manner = access.manner;
    return Description{
        "two work-items use the same memory, and nothing orders them",
        {findings.byWorkItem(earlier.serial - firstSerial, Findings::verbFor(earlier.writes, earlier.isAtomic),
                             lines[earlier.line]),
         findings.byWorkItem(workItem.id, Findings::verbFor(manner.writes, manner.isAtomic), workItem.location),
         Findings::inRegion(*access.region,
                            access.offset + int64_t(word * WordBytes + std::countr_zero(bytes) - access.address))}};
  });
}

/// Reports those of `conflicting` that do not happen before this access. Returns those of `doubtful` that do.
[[gnu::noinline]] unsigned Races::consultClock(const WorkItem &workItem, const Access &access, uint64_t word,
                                               unsigned doubtful, unsigned conflicting) {
  const History &history = historyOf(word);
  unsigned ordered = 0;
  for (; doubtful != 0; doubtful &= doubtful - 1) {
    const unsigned place = std::countr_zero(doubtful);
    const Record earlier = history.at(place);
    if (ordering.follows(workItem, earlier.serial - firstSerial, earlier.epoch))
      ordered |= 1 << place;
    else if (conflicting >> place & 1)
      report(workItem, access, word, earlier, earlier.bytes & byteMask(access, word));
  }
  return ordered;
}

[[gnu::always_inline]] inline void Races::check(const WorkItem &workItem, const Access &access, uint64_t word,
                                                unsigned bytes) {
  // Later epochs count as this one, which can hide a race but not invent one.
  constexpr uint32_t LastEpoch = (1 << History::EpochBits) - 1;
  const Ordering::View &view = ordering.viewOf(workItem);
  const Record record{uint32_t(firstSerial + workItem.id),
                      std::min(view.epoch, LastEpoch),
                      workItem.location ? numberOf(workItem.location) : 0,
                      bytes,
                      access.manner.reads,
                      access.manner.writes,
                      access.manner.isAtomic};
  History &history = historyOf(word);
  const History::Set inGroup = history.by(record.serial - workItem.inGroup, groupSize);
  // What other work-groups did to this local memory is as stale as another launch.
  const History::Set current = access.isLocal ? inGroup : history.by(firstSerial, workItems);
  // Without asking the clock: the work-item's own accesses, and its work-group's from before a barrier.
  const History::Set ordered = history.by(record.serial) | (inGroup & history.until(view.groupEpoch));
  const History::Set conflicting = history.conflictingWith(record), covered = history.coveredBy(record);
  // The places that the new record can take without a race being missed later.
  unsigned spare = History::placesOf(~current | (ordered & covered));
  // Only another work-group's, or an older one, is worth a look at the clock for the sake of its place.
  const History::Set mayBeSpare =
      view.known.isEmpty() ? History::Set{} : covered & (~inGroup | history.until(record.epoch - 1));
  if (const unsigned doubtful = History::placesOf(current & ~ordered & (conflicting | mayBeSpare)))
    spare |=
        History::placesOf(covered) & consultClock(workItem, access, word, doubtful, History::placesOf(conflicting));
  history.set(spare != 0 ? std::countr_zero(spare) : history.leastUseful(record.serial), record);
}

[[gnu::noinline]] void Races::checkAny(const WorkItem &workItem, const Access &access) {
  const Manner &manner = access.manner;
  if (manner.isAtomic && manner.reads)
    ordering.read(workItem, access);
  if (const Region *region = access.region; region && size_t(access.offset) < region->bytes && !region->isFreed) {
    const uint64_t end = access.address + std::min<size_t>(access.bytes, region->bytes - access.offset);
    for (uint64_t word = access.address / WordBytes; word * WordBytes < end; ++word)
      check(workItem, access, word, byteMask(access, word));
  }
  if (manner.isAtomic && manner.writes)
    ordering.write(workItem, access);
}

void Races::access(const WorkItem &workItem, const Access &access) {
  const bool isPlainWord = access.bytes == WordBytes && access.address % WordBytes == 0 && !access.manner.isAtomic;
  if (const Region *region = access.region;
      isPlainWord && region && size_t(access.offset) < region->bytes && !region->isFreed)
    check(workItem, access, access.address / WordBytes, 0b1111);
  else
    checkAny(workItem, access);
}

} // namespace libspirv::simulator
