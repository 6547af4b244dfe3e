#pragma once

#include "runtime/device/Watcher.h"
#include "runtime/simulator/findings/Finding.h"
#include "runtime/simulator/observation/CallStack.h"
#include "runtime/simulator/observers/Clock.h"

#include <functional>
#include <unordered_map>

namespace libspirv::simulator {

using Mark = device::Watcher::Mark;

/// The commands that the host has not waited for, and their order. On a GPU any of them might still be running.
class Timeline {
public:
  struct Command {
    std::vector<Mark> after;
    /// Has an epoch for this command, and for each that it comes after.
    Clock clock;
    CallStack submitter;
    /// Its symbol, or nothing for a copy or a fill.
    std::string kernel = {};
    /// The numbers of those that it has used.
    std::vector<uint64_t> pages = {};
    /// Null for what only joins marks.
    const void *queue = nullptr;
    /// A thread is still submitting it. If another has waited meanwhile, it retires when that is done.
    bool isOpen = false, isAwaited = false;

    /// Such as "kernel 'Scale' writes, submitted".
    [[nodiscard]] Note note(const std::string &verb) const;
  };

  Mark add(std::span<const Mark> after, const CallStack &submitter);
  Command &operator[](Mark mark) { return pending.at(mark); }
  [[nodiscard]] bool areAllOf(const void *queue) const;
  /// Both are pending. A command follows itself.
  bool follows(Mark later, Mark earlier) { return reader.epochOf(pending.at(later).clock, earlier) != 0; }

  /// Forgets the command and all that it comes after, and first gives each to `action`.
  void retire(Mark mark, const std::function<void(Mark, Command &)> &action);

private:
  std::unordered_map<Mark, Command> pending;
  Mark last = 0;
  Clock::Reader reader;
};

} // namespace libspirv::simulator
