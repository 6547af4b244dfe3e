#include "runtime/simulator/commands/ClosedPages.h"

#include <sys/mman.h>
#include <utility>

namespace libspirv::simulator {
namespace {

constexpr int Open = PROT_READ | PROT_WRITE;

void setProtection(uint64_t page, size_t count, int protection) {
  mprotect(reinterpret_cast<void *>(page * PageBytes), count * PageBytes, protection);
}

} // namespace

/// A page that the host may rightly use stays open, since a system call or a thread that blocks signals could not go on.
int ClosedPages::protectionFor(uint64_t page) const {
  PageUse::Bytes written{}, used{};
  for (const auto &[mark, bytes] : uses.of(page)) {
    const Region *region = bytes->region;
    if (region ? region->kind == device::MemoryKind::Device : !bytes->mayBeClosed)
      continue;
    PageUse beside;
    if (region) {
      const uint64_t start = page * PageBytes;
      beside.add(PageUse::Write, 0, std::max(region->start, start) - start);
      beside.add(PageUse::Write, region->start + region->bytes - start, PageBytes);
    }
    for (size_t word = 0; word < used.size(); ++word) {
      written[word] |=
          bytes->ways[PageUse::Write][word] | bytes->ways[PageUse::Update][word] | beside.ways[PageUse::Write][word];
      used[word] |= written[word] | bytes->ways[PageUse::Read][word];
    }
  }
  const auto isWhole = [](const PageUse::Bytes &bits) {
    return std::ranges::all_of(bits, [](uint64_t word) { return ~word == 0; });
  };
  return isWhole(written) ? PROT_NONE : isWhole(used) ? PROT_READ : Open;
}

/// With one call for each run of neighbours.
void ClosedPages::protect(std::span<const uint64_t> pages, const std::function<int(uint64_t)> &protectionOf) {
  uint64_t first = 0, count = 0;
  int ofRun = Open;
  for (const uint64_t page : pages) {
    const int protection = protectionOf(page);
    if (protection == Open ? closed.erase(page) == 0
                           : std::exchange(closed.try_emplace(page, Open).first->second, protection) == protection)
      continue;
    if (page != first + count || protection != ofRun) {
      if (count != 0)
        setProtection(first, count, ofRun);
      first = page, count = 0, ofRun = protection;
    }
    ++count;
    ++changes;
  }
  if (count != 0)
    setProtection(first, count, ofRun);
}

void ClosedPages::update(std::vector<uint64_t> pages) {
  std::ranges::sort(pages);
  protect(pages, [&, mayClose = catchesHostFaults()](uint64_t page) { return mayClose ? protectionFor(page) : Open; });
}

void ClosedPages::open(uint64_t firstPage, uint64_t lastPage) {
  std::vector<uint64_t> pages;
  for (auto page = closed.lower_bound(firstPage); page != closed.end() && page->first <= lastPage; ++page)
    pages.push_back(page->first);
  protect(pages, [](uint64_t) { return Open; });
}

bool ClosedPages::resolve(const HostFault &fault, bool isInCommand) {
  const uint64_t page = fault.address / PageBytes, byte = fault.address % PageBytes;
  const auto entry = closed.find(page);
  // Another thread may have opened it since, so the fault is the program's only if it repeats with no change between.
  thread_local size_t changesSeen = 0;
  if (entry == closed.end())
    return std::exchange(changesSeen, changes) != changes;
  ++changes;
  setProtection(page, 1, Open);
  // The allocator comes to a page that was freed without a wait, which the copy's two ends will show.
  const CallStack here = CallStack::here(fault.instruction);
  if (here.isInAllocator())
    return true;
  closed.erase(entry);
  const std::span all = uses.of(page);
  const auto use = std::ranges::find_if(all, [&](const PendingUses::Use &it) {
    return it.bytes->writes(byte) || (fault.writes && it.bytes->has(PageUse::Read, byte));
  });
  if (isInCommand || use == all.end())
    return true;
  const Timeline::Command &command = timeline[use->mark];
  findings.reportForHost(Mistake::MissingWait, command.kernel, here, command.submitter, [&] {
    return Description{"the host uses memory before it has waited for a command",
                       {command.note(Findings::verbFor(use->bytes->writes(byte), false)),
                        {"the host " + Findings::verbFor(fault.writes, false), here.location()},
                        PendingUses::placeOf(use->bytes->region, fault.address)}};
  });
  return true;
}

} // namespace libspirv::simulator
