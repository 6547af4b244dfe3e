#include "runtime/simulator/commands/CommandChecks.h"

#include <pthread.h>
#include <utility>

using libspirv::device::Extent;
using libspirv::device::Place;

namespace libspirv::simulator {
namespace {

thread_local Mark submitting = 0;

uint64_t numberOf(const void *address) { return revealed(reinterpret_cast<uint64_t>(address)); }

std::span<std::byte> rowOf(const Place &place, Extent extent, size_t row) {
  return {revealed(place.address) + row / extent.rows * place.slicePitch + row % extent.rows * place.rowPitch,
          extent.bytes};
}

/// A thread whose stack is closed could not even take the signal.
bool isOnOwnStack(uint64_t address) {
  thread_local const std::span<const std::byte> Stack = [] {
    pthread_attr_t attributes;
    void *start = nullptr;
    size_t bytes = 0;
    pthread_getattr_np(pthread_self(), &attributes);
    pthread_attr_getstack(&attributes, &start, &bytes);
    pthread_attr_destroy(&attributes);
    return std::span(static_cast<const std::byte *>(start), bytes);
  }();
  return holds(Stack, address);
}

PageUse &useOf(Footprint &footprint, uint64_t page, const Region *region) {
  std::unique_ptr<PageUse> &use = footprint[page];
  if (!use)
    use = std::make_unique<PageUse>(PageUse{.region = region});
  return *use;
}

void addTo(Footprint &footprint, PageUse::Way way, uint64_t start, size_t bytes, const Region *region) {
  for (uint64_t address = start; address < start + bytes; address = (address / PageBytes + 1) * PageBytes)
    useOf(footprint, address / PageBytes, region).add(way, address % PageBytes, start + bytes - address);
}

} // namespace

Mark CommandChecks::join(std::span<const Mark> marks) {
  const std::scoped_lock guard(lock);
  return timeline.add(marks, {});
}

Mark CommandChecks::begin(const void *queue, std::span<const Mark> after) {
  const CallStack here = CallStack::here();
  const std::scoped_lock guard(lock);
  submitting = timeline.add(after, here);
  timeline[submitting].queue = queue;
  timeline[submitting].isOpen = true;
  return submitting;
}

void CommandChecks::end() {
  const std::scoped_lock guard(lock);
  const Mark mark = std::exchange(submitting, 0);
  timeline[mark].isOpen = false;
  if (timeline[mark].isAwaited)
    retire(mark, false);
}

void CommandChecks::abandoned(const void *queue, Mark mark) {
  const std::scoped_lock guard(lock);
  // The program may yet wait through another queue.
  retire(mark, !withheld.isEmpty() && timeline.areAllOf(queue));
}

void CommandChecks::retire(Mark mark, bool isAbandoned) {
  const std::scoped_lock guard(lock);
  std::vector<uint64_t> pages;
  timeline.retire(mark, [&](Mark retired, const Timeline::Command &command) {
    for (const uint64_t page : command.pages)
      uses.remove(retired, page);
    pages.insert(pages.end(), command.pages.begin(), command.pages.end());
    withheld.deliver(retired, isAbandoned);
  });
  closed.update(std::move(pages));
}

void CommandChecks::allocated(const void *start) { regions.find(numberOf(start))->isUsm = true; }

void CommandChecks::freeing(const void *start) {
  Region &region = *regions.find(numberOf(start));
  const std::scoped_lock guard(lock);
  region.isUsm = false;
  closed.update(uses.free(region, submitting));
}

void CommandChecks::note(Mark mark, Footprint footprint) {
  // Another thread may have freed it meanwhile.
  std::erase_if(footprint, [](const auto &page) { return page.second->region && !page.second->region->isUsm; });
  std::vector<uint64_t> pages;
  for (const auto &[page, use] : footprint)
    pages.push_back(page);
  uses.add(mark, std::move(footprint));
  closed.update(std::move(pages));
}

void CommandChecks::start(const ObservedLaunch &launch) {
  const std::scoped_lock guard(lock);
  if (launching = submitting; launching != 0)
    timeline[launching].kernel = launch.kernel;
}

void CommandChecks::finish() {
  const std::scoped_lock guard(lock);
  if (launching != 0)
    note(std::exchange(launching, 0), std::exchange(ofLaunch, {}));
  recent = {};
}

[[gnu::noinline]] void CommandChecks::accessAny(const Access &access) {
  const size_t bytes = std::min<size_t>(access.bytes, access.region->bytes - access.offset);
  const Manner &manner = access.manner;
  for (uint64_t address = access.address; address < access.address + bytes;
       address = (address / PageBytes + 1) * PageBytes) {
    auto &[number, page] = recent[recentSlotOf(address / PageBytes)];
    if (std::exchange(number, address / PageBytes) != address / PageBytes) {
      if (!ofLaunch.contains(number) && access.region->kind != device::MemoryKind::Device) {
        const std::scoped_lock guard(lock);
        closed.open(number, number);
      }
      page = &useOf(ofLaunch, number, access.region);
    }
    // An atomic load conflicts with no update, and is left out.
    if (manner.writes || !manner.isAtomic)
      page->add(manner.isAtomic ? PageUse::Update
                : manner.writes ? PageUse::Write
                                : PageUse::Read,
                address % PageBytes, access.address + bytes - address);
  }
}

bool CommandChecks::isInside(const End &end, Extent extent) {
  const Region *region = end.place ? regions.find(numberOf(end.place->address)) : nullptr;
  if (!end.place || !region)
    return true;
  const size_t offset = numberOf(end.place->address) - region->start, bytes = spanOf(*end.place, extent);
  if (!region->isFreed && offset <= region->bytes && bytes <= region->bytes - offset)
    return true;
  const CallStack here = CallStack::here();
  findings.reportForHost(region->isFreed ? Mistake::AfterFree : Mistake::Outside, "", here, {}, [&] {
    return Description{region->isFreed ? "a copy or fill uses memory that was freed"
                                       : "a copy or fill leaves its allocation",
                       {{"it " + Findings::verbFor(end.isWritten, false), here.location()},
                        Findings::inRegion(*region, int64_t(offset), bytes)}};
  });
  return false;
}

void CommandChecks::addRow(Footprint &footprint, const End &end, std::span<std::byte> row) {
  const uint64_t start = numberOf(row.data());
  const Region *region = regions.find(start);
  if (region ? !region->isUsm : end.isBesideImage)
    return;
  addTo(footprint, end.isWritten ? PageUse::Write : PageUse::Read, start, row.size(), region);
  if (region || !end.isWritten)
    return;
  const size_t head = isOnOwnStack(start) ? row.size() : std::min(row.size(), -start % PageBytes);
  const size_t whole = (row.size() - head) / PageBytes * PageBytes;
  for (size_t offset = head; offset < head + whole; offset += PageBytes)
    footprint[(start + offset) / PageBytes]->mayBeClosed = true;
  withheld.withhold(submitting, row.first(head));
  withheld.withhold(submitting, row.subspan(head + whole));
}

void CommandChecks::copy(const End &to, const End &from, Extent extent, const std::function<void()> &perform) {
  if (!isInside(from, extent) || !isInside(to, extent))
    return;
  const std::scoped_lock guard(lock);
  for (const End *end : {&from, &to})
    if (end->place && submitting != 0) {
      const uint64_t start = numberOf(end->place->address), bytes = spanOf(*end->place, extent);
      closed.open(start / PageBytes, (start + bytes - 1) / PageBytes);
      withheld.deliverWithin(start, bytes);
    }
  perform();

  const bool isToRegion = to.place && regions.find(numberOf(to.place->address));
  const bool isFromRegion = from.place && regions.find(numberOf(from.place->address));
  Footprint footprint;
  for (size_t row = 0; row < extent.rows * extent.slices; ++row) {
    if (isToRegion)
      definedness.copiedByCommand(numberOf(rowOf(*to.place, extent, row).data()),
                                  isFromRegion ? numberOf(rowOf(*from.place, extent, row).data()) : 0, extent.bytes,
                                  isFromRegion);
    for (const End *end : {&from, &to})
      if (end->place && submitting != 0)
        addRow(footprint, *end, rowOf(*end->place, extent, row));
  }
  if (submitting != 0)
    note(submitting, std::move(footprint));
}

bool CommandChecks::resolve(const HostFault &fault) {
  const std::scoped_lock guard(lock);
  return closed.resolve(fault, submitting != 0);
}

} // namespace libspirv::simulator
