// What every command goes through. It is written once, as a function of a Command, and can then be put into a queue or
// into a command buffer.

#pragma once

#include "runtime/adapter/Event.h"
#include "runtime/adapter/Memory.h"

#include <map>

namespace libspirv::adapter {

/// The buffers that each step of a command buffer uses. They are brought to its device each time that it runs.
using BufferUses = std::multimap<Graph::Step, std::pair<std::shared_ptr<Storage>, Access>>;

struct Command {
  /// Where the buffer lies for this command.
  std::span<std::byte> use(ur_mem_handle_t buffer, Access access) const;
  /// Throws in a command buffer.
  [[nodiscard]] Stream &requireStream() const;

  ur_device_handle_t device;
  Commands &to;
  /// One of these is null.
  Stream *stream;
  BufferUses *uses;
  Graph::Step step = 0;
};

/// The last three parameters of most commands.
struct Order {
  uint32_t count;
  const ur_event_handle_t *after;
  ur_event_handle_t *event;
  /// For a watcher: what else it comes after. It is then set to this command.
  std::atomic<Watcher::Mark> *chain = nullptr;
};

/// Puts a command on a lane of its queue, between the waits and the event.
class Submission {
public:
  Submission(ur_queue_handle_t queue, ur_command_t type, Order order);
  Submission(const Submission &) = delete;
  ~Submission();

  void finish(bool blocks);

  ur_queue_handle_t_::Lane &lane;

private:
  ur_queue_handle_t queue;
  ur_command_t type;
  ur_event_handle_t *event;
  uint64_t position, submitted = 0;
  std::unique_ptr<Event> start;
  Watcher::Mark mark = 0;
};

template <typename Body>
ur_result_t enqueue(ur_queue_handle_t queue, ur_command_t type, Order order, const Body &body, bool blocks = false) {
  Submission submission(queue, type, order);
  try {
    Stream &stream = *submission.lane.stream;
    body(Command{queue->device, stream, &stream, nullptr});
  } catch (const DeviceLost &) {
    throw;
  } catch (const Fault &fault) {
    queue->fault.defer(fault);
  }
  submission.finish(blocks);
  return UR_RESULT_SUCCESS;
}

inline void doNothing(const Command &) {}

inline auto copyOf(const Place &to, const Place &from, Extent extent) {
  return [=](const Command &command) { command.to.copy(to, from, extent); };
}

inline std::span<const std::byte> bytesAt(const void *address, size_t count) {
  return {static_cast<const std::byte *>(address), count};
}

} // namespace libspirv::adapter
