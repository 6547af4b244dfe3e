#include "runtime/adapter/Storage.h"

namespace libspirv::adapter {
namespace {

void waitForArrival(std::unique_ptr<Event> &arrival, Stream *stream) {
  if (!arrival || arrival->isReached())
    arrival.reset();
  else if (stream)
    stream->runAfter(*arrival);
  else
    arrival->wait();
}

} // namespace

std::unique_ptr<Event> recordOrFinish(Stream &stream) try {
  return stream.record(Timing::Untimed);
} catch (const Error &) {
  stream.finish();
  throw;
}

Storage::Storage(const ur_context_handle_t_ &context, size_t bytes) : bytes(bytes) {
  if (context.devices.size() == 1)
    only = copyOn(context.devices[0]).memory.get();
}

Storage::Copy &Storage::copyOn(ur_device_handle_t device) try {
  Copy &copy = copies[device];
  if (!copy.memory)
    copy.memory = device->device->allocate(bytes, MemoryKind::Device);
  return copy;
} catch (const OutOfMemory &error) {
  // DPC++'s exception will have only the code.
  complain(text("a buffer of ", bytes, " bytes does not fit: ", error.what()));
  throw;
}

std::byte *Storage::addressOn(ur_device_handle_t device) {
  const std::scoped_lock guard(lock);
  return copyOn(device).memory.get();
}

std::byte *Storage::bringTo(ur_device_handle_t device, Stream *stream, Access access) {
  if (only)
    return only;
  const std::scoped_lock guard(lock);
  Copy &copy = copyOn(device);
  const auto current = std::ranges::find_if(copies, [](const auto &other) { return other.second.isCurrent; });
  if (copy.isCurrent) {
    waitForArrival(copy.arrival, stream);
  } else if (current != copies.end()) {
    Copy &source = current->second;
    waitForArrival(source.arrival, stream);
    if (stream)
      stream->copy(copy.memory.get(), source.memory.get(), {bytes});
    else
      device->device->copy(copy.memory.get(), source.memory.get(), {bytes});
    copy.arrival = stream ? recordOrFinish(*stream) : nullptr;
  }
  if (access == Access::Write)
    for (auto &[other, itsCopy] : copies)
      itsCopy.isCurrent = false;
  copy.isCurrent = true;
  return copy.memory.get();
}

} // namespace libspirv::adapter
