#include "runtime/simulator/commands/PendingUses.h"

#include <ranges>

namespace libspirv::simulator {
namespace {

/// Of one page. Without a limit, many commands that read one table would take quadratic time.
constexpr size_t MostUses = 8;

std::optional<size_t> firstConflict(const PageUse &a, const PageUse &b) {
  for (size_t word = 0; word < a.ways[0].size(); ++word) {
    const auto meets = [&](const PageUse &writer, const PageUse &other) {
      const uint64_t plain = other.ways[PageUse::Read][word] | other.ways[PageUse::Write][word];
      return (writer.ways[PageUse::Write][word] | writer.ways[PageUse::Update][word]) & plain;
    };
    if (const uint64_t common = meets(a, b) | meets(b, a))
      return word * 64 + std::countr_zero(common);
  }
  return std::nullopt;
}

/// Takes from `earlier` the bytes for which whatever conflicts with it conflicts with `later` too. Returns whether none is left.
bool supersede(PageUse &earlier, const PageUse &later) {
  uint64_t left = 0;
  for (size_t way = 0; way < earlier.ways.size(); ++way)
    for (size_t word = 0; word < earlier.ways[way].size(); ++word)
      left |= earlier.ways[way][word] &= ~(later.ways[way][word] | later.ways[PageUse::Write][word]);
  return left == 0;
}

} // namespace

Note PendingUses::placeOf(const Region *region, uint64_t address) {
  return region ? Findings::inRegion(*region, int64_t(address - region->start))
                : Note{device::text("address 0x", std::hex, address, " of the host's ordinary memory")};
}

void PendingUses::compare(const Use &earlier, Mark mark, const PageUse &bytes, uint64_t page) {
  const std::optional<size_t> byte = firstConflict(*earlier.bytes, bytes);
  if (!byte)
    return;
  const Timeline::Command &first = timeline[earlier.mark], &second = timeline[mark];
  const std::string &kernel = second.kernel.empty() ? first.kernel : second.kernel;
  findings.reportForHost(Mistake::MissingDependency, kernel, second.submitter, first.submitter, [&] {
    return Description{"two commands use the same memory, and neither depends on the other",
                       {first.note(Findings::verbFor(earlier.bytes->writes(*byte), false)),
                        second.note(Findings::verbFor(bytes.writes(*byte), false)),
                        placeOf(bytes.region, page * PageBytes + *byte)}};
  });
}

void PendingUses::add(Mark mark, Footprint footprint) {
  for (auto &[page, bytes] : footprint) {
    std::vector<Use> &uses = pages[page];
    for (Use &use : uses)
      if (timeline.follows(mark, use.mark)) {
        if (supersede(*use.bytes, *bytes))
          use.bytes.reset();
      } else if (!timeline.follows(use.mark, mark)) {
        // Of two threads that share a queue, the later one may have come here first.
        compare(use, mark, *bytes, page);
      }
    std::erase_if(uses, [](const Use &use) { return !use.bytes; });
    if (uses.size() == MostUses) {
      const auto reader = std::ranges::find_if(uses, [](const Use &use) { return !use.bytes->hasAny(PageUse::Write); });
      uses.erase(reader == uses.end() ? uses.begin() : reader);
    }
    uses.emplace_back(mark, std::move(bytes));
    timeline[mark].pages.push_back(page);
  }
}

void PendingUses::remove(Mark mark, uint64_t page) {
  if (const auto found = pages.find(page); found != pages.end()) {
    std::erase_if(found->second, [&](const Use &use) { return use.mark == mark; });
    if (found->second.empty())
      pages.erase(found);
  }
}

std::vector<uint64_t> PendingUses::free(const Region &region, Mark freer) {
  const auto first = pages.lower_bound(region.start / PageBytes),
             end = pages.upper_bound((region.start + region.bytes - 1) / PageBytes);
  std::vector<uint64_t> used;
  Mark user = 0;
  for (const auto &[page, uses] : std::ranges::subrange(first, end)) {
    used.push_back(page);
    for (const Use &use : uses)
      if (freer == 0 || !timeline.follows(freer, use.mark))
        user = std::max(user, use.mark);
  }
  pages.erase(first, end);
  if (user != 0) {
    const CallStack here = CallStack::here();
    const Timeline::Command &command = timeline[user];
    findings.reportForHost(Mistake::EarlyFree, command.kernel, here, command.submitter, [&] {
      return Description{
          "memory is freed while a command may still use it",
          {command.note("uses it"), {"it is freed", here.location()}, Findings::inRegion(region, 0, region.bytes)}};
    });
  }
  return used;
}

} // namespace libspirv::simulator
