#include "runtime/adapter/Event.h"

using namespace libspirv::adapter;

namespace {

ur_event_status_t statusOf(ur_event_handle_t event) {
  // Only the simulator is watched, and there it has.
  event->noteEnd();
  return event->end->isReached()                     ? UR_EVENT_STATUS_COMPLETE
         : event->start && event->start->isReached() ? UR_EVENT_STATUS_RUNNING
                                                     : UR_EVENT_STATUS_SUBMITTED;
}

} // namespace

ur_result_t urEventRetain(ur_event_handle_t event) { return retain(event); }
ur_result_t urEventRelease(ur_event_handle_t event) { return release(event); }

ur_result_t urEventWait(uint32_t count, const ur_event_handle_t *events) {
  for (ur_event_handle_t event : std::span(events, count)) {
    event->end->wait();
    event->noteEnd();
    if (event->queue)
      event->queue->fault.reportToEventWait();
  }
  return UR_RESULT_SUCCESS;
}

ur_result_t urEventGetInfo(ur_event_handle_t event, ur_event_info_t name, size_t capacity, void *value, size_t *size) {
  const Reply reply{capacity, value, size};
  if (name == UR_EVENT_INFO_COMMAND_EXECUTION_STATUS)
    return reply(statusOf(event));
  return reply(name, {{UR_EVENT_INFO_COMMAND_QUEUE, event->queue.get()},
                      {UR_EVENT_INFO_CONTEXT, event->context.get()},
                      {UR_EVENT_INFO_COMMAND_TYPE, event->type},
                      {UR_EVENT_INFO_REFERENCE_COUNT, event->references}});
}

ur_result_t urEventGetProfilingInfo(ur_event_handle_t event, ur_profiling_info_t name, size_t capacity, void *value,
                                    size_t *size) {
  const Reply reply{capacity, value, size};
  require(event->submitted != 0, UR_RESULT_ERROR_PROFILING_INFO_NOT_AVAILABLE);
  if (name == UR_PROFILING_INFO_COMMAND_QUEUED || name == UR_PROFILING_INFO_COMMAND_SUBMIT)
    return reply(event->submitted);
  Event &first = event->start ? *event->start : *event->end;
  first.wait();
  const uint64_t start = std::max(first.time(), event->submitted);
  if (name == UR_PROFILING_INFO_COMMAND_START || !event->start)
    return reply(start);
  event->end->wait();
  event->noteEnd();
  return reply(start + event->end->timeSince(first));
}
