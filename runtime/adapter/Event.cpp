#include "runtime/adapter/Queue.h"

using namespace libspirv::adapter;

struct ur_event_handle_t_ : Object {
  std::shared_ptr<ur_queue_handle_t_> queue;
  ur_command_t type;
  uint64_t start, end;
};

ur_result_t libspirv::adapter::complete(ur_queue_handle_t queue, ur_command_t type, ur_event_handle_t *event,
                                        uint64_t start, uint64_t end) {
  if (event)
    *event = new ur_event_handle_t_{{}, share(queue), type, start, std::max(start, end)};
  return UR_RESULT_SUCCESS;
}

ur_result_t urEventRetain(ur_event_handle_t event) { return retain(event); }
ur_result_t urEventRelease(ur_event_handle_t event) { return release(event); }

ur_result_t urEventWait(uint32_t count, const ur_event_handle_t *events) {
  for (ur_event_handle_t event : std::span(events, count))
    event->queue->reportToEventWait();
  return UR_RESULT_SUCCESS;
}

ur_result_t urEventSetCallback(ur_event_handle_t event, ur_execution_info_t status, ur_event_callback_t callback,
                               void *data) {
  callback(event, status, data);
  return UR_RESULT_SUCCESS;
}

ur_result_t urEventGetInfo(ur_event_handle_t event, ur_event_info_t name, size_t capacity, void *value, size_t *size) {
  return Reply{capacity, value, size}(name, {{UR_EVENT_INFO_COMMAND_QUEUE, event->queue.get()},
                                             {UR_EVENT_INFO_CONTEXT, event->queue->context.get()},
                                             {UR_EVENT_INFO_COMMAND_TYPE, event->type},
                                             {UR_EVENT_INFO_COMMAND_EXECUTION_STATUS, UR_EVENT_STATUS_COMPLETE},
                                             {UR_EVENT_INFO_REFERENCE_COUNT, event->references}});
}

ur_result_t urEventGetProfilingInfo(ur_event_handle_t event, ur_profiling_info_t name, size_t capacity, void *value,
                                    size_t *size) {
  const bool isEnd = name == UR_PROFILING_INFO_COMMAND_END || name == UR_PROFILING_INFO_COMMAND_COMPLETE;
  return Reply{capacity, value, size}(isEnd ? event->end : event->start);
}
