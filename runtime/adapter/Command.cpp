#include "runtime/adapter/Command.h"

using namespace libspirv::adapter;

namespace {

/// A command that follows the last one of a lane joins that lane, and then needs no wait.
ur_queue_handle_t_::Lane &laneFor(ur_queue_handle_t queue, Order order) {
  for (ur_event_handle_t event : std::span(order.after, order.count))
    if (event->queue.get() == queue && event->lane->commands == event->position)
      return *event->lane;
  return queue->nextLane();
}

bool waitsForAll(ur_command_t type, Order order) {
  return order.count == 0 && (type == UR_COMMAND_EVENTS_WAIT || type == UR_COMMAND_EVENTS_WAIT_WITH_BARRIER);
}

} // namespace

namespace libspirv::adapter {

std::span<std::byte> Command::use(ur_mem_handle_t buffer, Access access) const {
  if (uses)
    uses->emplace(step, std::pair(buffer->storage, access));
  Storage &storage = *buffer->storage;
  return {(uses ? storage.addressOn(device) : storage.bringTo(device, stream, access)) + buffer->offset, buffer->bytes};
}

Stream &Command::requireStream() const {
  if (!stream)
    throw Unsupported("image accessors are not supported in a graph");
  return *stream;
}

Submission::Submission(ur_queue_handle_t queue, ur_command_t type, Order order)
    : lane(laneFor(queue, order)), queue(queue), type(type), event(order.event),
      position(queue->isInOrder() ? 0 : ++lane.commands) {
  const bool isTimestamp = type == UR_COMMAND_TIMESTAMP_RECORDING_EXP;
  if (event && (isTimestamp || queue->flags & UR_QUEUE_FLAG_PROFILING_ENABLE))
    submitted = now();
  for (ur_event_handle_t other : std::span(order.after, order.count))
    if (other->lane != &lane)
      lane.stream->runAfter(*other->end);
  if (waitsForAll(type, order))
    queue->gather(lane);
  if (submitted && !isTimestamp)
    start = lane.stream->record(Timing::Timed);
  if (queue->watcher) {
    std::vector<Watcher::Mark> after{order.chain ? order.chain->load() : 0};
    for (ur_event_handle_t other : std::span(order.after, order.count))
      after.push_back(other->mark);
    mark = queue->beginWatched(std::move(after), waitsForAll(type, order), type == UR_COMMAND_EVENTS_WAIT_WITH_BARRIER);
    if (order.chain)
      *order.chain = mark;
  }
}

Submission::~Submission() {
  if (queue->watcher)
    queue->watcher->end();
}

void Submission::finish(bool blocks) {
  if (type == UR_COMMAND_EVENTS_WAIT_WITH_BARRIER)
    queue->spread(lane);
  std::unique_ptr<Event> end = event ? lane.stream->record(submitted ? Timing::Timed : Timing::Untimed) : nullptr;
  if (blocks)
    lane.stream->finish();
  if (blocks && queue->watcher)
    queue->watcher->waitedFor(mark);
  if (event)
    *event = new ur_event_handle_t_{{},       queue->context, std::move(end),   type, share(queue), &lane,
                                    position, submitted,      std::move(start), mark};
}

} // namespace libspirv::adapter

ur_result_t urEnqueueEventsWait(ur_queue_handle_t queue, uint32_t count, const ur_event_handle_t *after,
                                ur_event_handle_t *event) {
  return enqueue(queue, UR_COMMAND_EVENTS_WAIT, {count, after, event}, doNothing);
}

ur_result_t urEnqueueEventsWaitWithBarrier(ur_queue_handle_t queue, uint32_t count, const ur_event_handle_t *after,
                                           ur_event_handle_t *event) {
  return enqueue(queue, UR_COMMAND_EVENTS_WAIT_WITH_BARRIER, {count, after, event}, doNothing);
}

ur_result_t urEnqueueEventsWaitWithBarrierExt(ur_queue_handle_t queue, const ur_exp_enqueue_ext_properties_t *,
                                              uint32_t count, const ur_event_handle_t *after,
                                              ur_event_handle_t *event) {
  return urEnqueueEventsWaitWithBarrier(queue, count, after, event);
}

ur_result_t urEnqueueTimestampRecordingExp(ur_queue_handle_t queue, bool blocks, uint32_t count,
                                           const ur_event_handle_t *after, ur_event_handle_t *event) {
  return enqueue(queue, UR_COMMAND_TIMESTAMP_RECORDING_EXP, {count, after, event}, doNothing, blocks);
}
