// What a process tells libspirv-run, as soon as it happens: it may fork, be replaced or end at any time. Each report is
// a line in a pipe, and begins with one of these words.

#pragma once

#include <string>

namespace libspirv::adapter::reports {

/// JSON: the adapter has printed a finding, which fails the run.
constexpr const char *Finding = "finding";
/// The user does not want to hear of a finding.
constexpr const char *Suppressed = "suppressed";
/// FAULT: a kernel has faulted. The word names that fault among all processes.
constexpr const char *Faulted = "faulted";
/// FAULT: a wait for the queue has returned it.
constexpr const char *Received = "received";
/// FAULT OFFSET FILE: a wait for an event has returned it, inside the function at that place in DPC++'s library.
constexpr const char *Returned = "returned";
/// KERNEL FIGURE...: what one launch has executed.
constexpr const char *Counted = "counted";

/// Whether libspirv-run has started the process.
bool areRead();
void send(const std::string &line);

/// The OFFSET and FILE of the outermost call in DPC++'s library on this thread's stack.
std::string outermostCallOfSycl();

} // namespace libspirv::adapter::reports
