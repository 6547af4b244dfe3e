#include "runtime/adapter/Faults.h"

#include "runtime/adapter/Reports.h"

#include <map>
#include <unistd.h>

namespace libspirv::adapter {
namespace {

std::string publish(const Fault &fault) {
  complain(fault.what());
  std::string name = text(getpid(), '.', std::this_thread::get_id(), '.', now());
  reports::send(text(reports::Faulted, ' ', name));
  return name;
}

void noteReturned(const std::string &name) {
  if (reports::areRead())
    reports::send(text(reports::Returned, ' ', name, ' ', reports::outermostCallOfSycl()));
}

} // namespace

std::string announce(const DeviceLost &fault) {
  static std::mutex lock;
  static std::map<std::string, std::string> namesByMessage;
  const std::scoped_lock guard(lock);
  std::string &name = namesByMessage[fault.what()];
  return name.empty() ? name = publish(fault) : name;
}

void announceAsReturned(const DeviceLost &fault) { noteReturned(announce(fault)); }

void DeferredFault::defer(const Fault &fault) {
  const std::string name = publish(fault);
  const std::scoped_lock guard(lock);
  hasEverFaulted = true;
  if (!deferred)
    deferred = {fault, name, std::this_thread::get_id()};
}

void DeferredFault::reportToEventWait() {
  const std::scoped_lock guard(lock);
  const std::thread::id waiter = std::this_thread::get_id();
  if (deferred && (waiter == creator || waiter == deferred->launcher) && !std::exchange(deferred->isReported, true)) {
    noteReturned(deferred->name);
    throw Fault(deferred->fault);
  }
}

void DeferredFault::reportToQueueWait() {
  const std::scoped_lock guard(lock);
  if (const std::optional<Deferred> owed = std::exchange(deferred, std::nullopt)) {
    reports::send(text(reports::Received, ' ', owed->name));
    throw Fault(owed->fault);
  }
}

void DeferredFault::forgetIfReported() {
  if (!hasEverFaulted)
    return;
  const std::scoped_lock guard(lock);
  if (deferred && deferred->isReported)
    deferred.reset();
}

} // namespace libspirv::adapter
