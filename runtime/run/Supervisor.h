// Runs the program as a child, since it may end in ways that leave it no time to give an account.

#pragma once

#include "runtime/device/Error.h"

#include <functional>

namespace libspirv::run {

struct CannotExecute : device::Error {
  using Error::Error;
};

/// Waits for the program and for every process that it has started, and passes on the signals that are sent to this
/// one. `onReport` gets each line that they report. Returns the program's status, as `wait` gives it.
int supervise(const std::string &file, char **arguments, const std::function<void(const std::string &)> &onReport);

/// Ends this process by that signal, as the program ended.
[[noreturn]] void dieOf(int signal);

} // namespace libspirv::run
