// A queue finishes each command before it returns, so every event is complete and no command has to wait for one.

#pragma once

#include "runtime/adapter/Platform.h"

#include <mutex>
#include <optional>

struct ur_queue_handle_t_ : libspirv::adapter::Object {
  ur_queue_handle_t_(ur_context_handle_t context, ur_queue_flags_t flags)
      : context(libspirv::adapter::share(context)), flags(flags) {}

  /// As on a GPU, the program learns of a kernel's fault when it next waits for the queue.
  void defer(const libspirv::device::Fault &fault);
  void throwDeferredFault();

  const std::shared_ptr<ur_context_handle_t_> context;
  const ur_queue_flags_t flags;

private:
  std::mutex lock;
  std::optional<libspirv::device::Fault> deferred;
};

namespace libspirv::adapter {

/// Makes the event, if one is wanted, of a command that has run from `start` to `end`.
ur_result_t complete(ur_queue_handle_t queue, ur_command_t type, ur_event_handle_t *event, uint64_t start = now(),
                     uint64_t end = now());

ur_result_t enqueueCopy(ur_queue_handle_t queue, ur_command_t type, ur_event_handle_t *event, const Place &to,
                        const Place &from, Extent extent);

ur_result_t enqueueFill(ur_queue_handle_t queue, ur_command_t type, ur_event_handle_t *event, std::span<std::byte> to,
                        const void *pattern, size_t patternBytes);

} // namespace libspirv::adapter
