#include "runtime/simulator/commands/Timeline.h"

#include "runtime/device/KernelNames.h"

#include <algorithm>

namespace libspirv::simulator {

Note Timeline::Command::note(const std::string &verb) const {
  const std::string location = submitter.location();
  return {(kernel.empty() ? "a copy or fill" : device::describeKernel(kernel)) + ' ' + verb +
              (location.empty() ? "" : ", submitted"),
          location};
}

Mark Timeline::add(std::span<const Mark> after, const CallStack &submitter) {
  Command command{{}, {}, submitter};
  for (const Mark earlier : after)
    if (const auto found = pending.find(earlier); found != pending.end()) {
      command.after.push_back(earlier);
      command.clock.join(found->second.clock);
    }
  command.clock.advance(++last, 1);
  pending.emplace(last, std::move(command));
  return last;
}

bool Timeline::areAllOf(const void *queue) const {
  return std::ranges::all_of(pending,
                             [&](const auto &entry) { return !entry.second.queue || entry.second.queue == queue; });
}

void Timeline::retire(Mark mark, const std::function<void(Mark, Command &)> &action) {
  for (std::vector<Mark> marks{mark}; !marks.empty();) {
    const auto found = pending.find(marks.back());
    marks.pop_back();
    if (found == pending.end())
      continue;
    marks.insert(marks.end(), found->second.after.begin(), found->second.after.end());
    if (found->second.isAwaited = true; found->second.isOpen)
      continue;
    action(found->first, found->second);
    pending.erase(found);
  }
}

} // namespace libspirv::simulator
