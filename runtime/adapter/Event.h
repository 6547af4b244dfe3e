#pragma once

#include "runtime/adapter/Queue.h"

struct ur_event_handle_t_ : libspirv::adapter::Object {
  std::shared_ptr<ur_context_handle_t_> context;
  std::unique_ptr<libspirv::device::Event> end;
  ur_command_t type = UR_COMMAND_ENQUEUE_NATIVE_EXP;

  /// An event that native code has made has none of the rest.
  std::unique_ptr<ur_queue_handle_t_, libspirv::adapter::Releaser> queue = {};
  ur_queue_handle_t_::Lane *lane = nullptr;
  /// Which of the lane's commands it is.
  uint64_t position = 0;

  /// For profiling, which `submitted` is zero without. A timestamp has no start.
  uint64_t submitted = 0;
  std::unique_ptr<libspirv::device::Event> start = {};
  libspirv::device::Watcher::Mark mark = 0;

  /// The program has learnt that it has ended.
  void noteEnd() const {
    if (mark != 0)
      queue->watcher->waitedFor(mark);
  }
};
