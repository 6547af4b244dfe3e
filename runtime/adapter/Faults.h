// How a kernel's fault reaches the program, its user, and libspirv-run.

#pragma once

#include "runtime/adapter/Object.h"

#include <mutex>
#include <optional>
#include <thread>

namespace libspirv::adapter {

/// Prints a real GPU's fault the first time, since DPC++ may drop the exception. Returns its name in reports.
std::string announce(const DeviceLost &fault);
/// The same for one that the present call is about to return.
void announceAsReturned(const DeviceLost &fault);

/// A queue's fault on the simulator. As on a GPU, the program learns of it when it next waits.
class DeferredFault {
public:
  void defer(const Fault &fault);
  /// DPC++ also waits for events for its own ends, and then hides the fault or dies of it. So its threads are not told,
  /// and the queue still owes the fault until the program goes on to launch another kernel.
  void reportToEventWait();
  void reportToQueueWait();
  void forgetIfReported();

private:
  struct Deferred {
    Fault fault;
    /// Its name in reports.
    std::string name;
    std::thread::id launcher;
    bool isReported = false;
  };

  const std::thread::id creator = std::this_thread::get_id();
  std::atomic<bool> hasEverFaulted = false;
  std::mutex lock;
  std::optional<Deferred> deferred;
};

} // namespace libspirv::adapter
