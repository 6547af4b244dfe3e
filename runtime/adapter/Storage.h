// A buffer's bytes. DPC++'s default context has all GPUs, and leaves it to the adapter to move a buffer between them.
// It does order the commands: a write comes after every earlier use, and a read after the latest write.

#pragma once

#include "runtime/adapter/Platform.h"

#include <map>

namespace libspirv::adapter {

enum class Access { Read, Write };

class Storage {
public:
  /// A GPU gets its copy when it first needs one, but the only GPU of a context at once.
  Storage(const ur_context_handle_t_ &context, size_t bytes);

  /// The contents there may be out of date.
  std::byte *addressOn(ur_device_handle_t device);

  /// What is put on `stream` from now on finds the contents there. Without a stream they are there on return.
  std::byte *bringTo(ur_device_handle_t device, Stream *stream, Access access);

private:
  struct Copy {
    Allocation memory;
    bool isCurrent = false;
    /// Null unless it may still be on its way.
    std::unique_ptr<Event> arrival = {};
  };

  Copy &copyOn(ur_device_handle_t device);

  const size_t bytes;
  std::mutex lock;
  std::map<ur_device_handle_t, Copy> copies;
  std::byte *only = nullptr;
};

/// Marks the end of work that must be waited for later. If no event can be had, it waits now and throws.
std::unique_ptr<Event> recordOrFinish(Stream &stream);

} // namespace libspirv::adapter
