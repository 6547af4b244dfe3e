#include "runtime/simulator/commands/WithheldCopies.h"

namespace libspirv::simulator {

void WithheldCopies::withhold(Mark mark, std::span<std::byte> bytes) {
  if (bytes.empty())
    return;
  const auto address = reinterpret_cast<uint64_t>(bytes.data());
  byAddress[address] = {mark, {bytes.begin(), bytes.end()}};
  addresses.emplace(mark, address);
  fillWithMarker(bytes);
}

void WithheldCopies::report(Mark mark, const std::string &summary, const std::string &hostsPart) {
  const CallStack &submitter = timeline[mark].submitter;
  findings.reportForHost(Mistake::MissingWait, "", submitter, {}, [&] {
    return Description{summary, {timeline[mark].note("writes to it"), {hostsPart, CallStack::here().location()}}};
  });
}

WithheldCopies::All::iterator WithheldCopies::deliver(All::iterator copy) {
  const auto &[mark, bytes] = copy->second;
  device::Bytes untouched(bytes.size());
  fillWithMarker(untouched);
  auto *to = reinterpret_cast<std::byte *>(copy->first);
  if (isMapped(copy->first, bytes.size()) && std::equal(untouched.begin(), untouched.end(), to))
    std::ranges::copy(bytes, to);
  else
    report(mark, "the host changes or frees its memory before it has waited for a copy to it", "that is noticed");
  addresses.erase({mark, copy->first});
  return byAddress.erase(copy);
}

void WithheldCopies::deliverWithin(uint64_t start, size_t bytes) {
  auto copy = byAddress.lower_bound(start);
  if (copy != byAddress.begin() && std::prev(copy)->first + std::prev(copy)->second.bytes.size() > start)
    --copy;
  while (copy != byAddress.end() && copy->first < start + bytes)
    copy = deliver(copy);
}

void WithheldCopies::deliver(Mark mark, bool isAbandoned) {
  for (auto next = addresses.lower_bound({mark, 0}); next != addresses.end() && next->first == mark;) {
    if (isAbandoned)
      report(mark, "the host never waits for a copy to its memory", "the queue is destroyed");
    deliver(byAddress.find(next++->second));
  }
}

} // namespace libspirv::simulator
