#include "runtime/adapter/Queue.h"

#include "runtime/adapter/BackEnd.h"

using namespace libspirv::adapter;

ur_queue_handle_t_::ur_queue_handle_t_(ur_context_handle_t context, ur_device_handle_t device, ur_queue_flags_t flags,
                                       std::unique_ptr<Stream> stream, bool isBorrowed)
    : context(share(context)), device(device), flags(flags), isBorrowed(isBorrowed) {
  lanes[0].stream = stream ? std::move(stream) : createStream();
  warnOfMissingCode(*device->device);
}

ur_queue_handle_t_::~ur_queue_handle_t_() {
  try {
    if (watcher && !isExiting)
      watcher->abandoned(this, allMark);
    if (!isExiting && !isBorrowed)
      finish();
  } catch (const DeviceLost &lost) {
    announce(lost);
  } catch (const Error &error) {
    complain(error.what());
  }
}

std::unique_ptr<Stream> ur_queue_handle_t_::createStream() const {
  const auto has = [&](ur_queue_flags_t any) { return (flags & any) != 0; };
  return device->device->createStream({has(UR_QUEUE_FLAG_PRIORITY_HIGH) - has(UR_QUEUE_FLAG_PRIORITY_LOW),
                                       has(UR_QUEUE_FLAG_USE_DEFAULT_STREAM | UR_QUEUE_FLAG_SYNC_WITH_DEFAULT_STREAM)});
}

ur_queue_handle_t_::Lane &ur_queue_handle_t_::nextOfSeveral() {
  const size_t index = turn++ % lanes.size();
  if (index < used)
    return lanes[index];
  const std::scoped_lock guard(lock);
  if (index >= used) {
    std::unique_ptr<Stream> stream = createStream();
    if (barrier)
      stream->runAfter(*barrier);
    lanes[used].stream = std::move(stream);
    return lanes[used++];
  }
  return lanes[index];
}

void ur_queue_handle_t_::gather(Lane &lane) {
  for (Lane &other : usedLanes())
    if (&other != &lane)
      lane.stream->runAfter(*other.stream->record(Timing::Untimed));
}

void ur_queue_handle_t_::spread(Lane &lane) {
  if (isInOrder())
    return;
  const std::scoped_lock guard(lock);
  // Another thread's barrier may have come between the choice of this lane and now, but the lane has waited for it.
  barrier = lane.stream->record(Timing::Untimed);
  for (Lane &other : usedLanes())
    if (&other != &lane)
      other.stream->runAfter(*barrier);
}

Watcher::Mark ur_queue_handle_t_::beginWatched(std::vector<Mark> after, bool followsAll, bool isBarrier) {
  const std::scoped_lock guard(lock);
  after.push_back(followsAll || isInOrder() ? allMark : barrierMark);
  const Mark mark = watcher->begin(this, after);
  allMark = followsAll || isInOrder() ? mark : watcher->join(std::array{allMark.load(), mark});
  if (isBarrier)
    barrierMark = mark;
  return mark;
}

bool ur_queue_handle_t_::isIdle() {
  if (watcher)
    watcher->waitedFor(allMark);
  return std::ranges::all_of(usedLanes(), [](Lane &lane) { return lane.stream->isIdle(); });
}

void ur_queue_handle_t_::finish() {
  for (Lane &lane : usedLanes())
    lane.stream->finish();
  if (watcher)
    watcher->waitedFor(allMark);
  // So a program that waits after each command needs only one stream.
  turn = 0;
}

ur_result_t urQueueCreate(ur_context_handle_t context, ur_device_handle_t device,
                          const ur_queue_properties_t *properties, ur_queue_handle_t *queue) {
  return deliver(queue, new ur_queue_handle_t_(context, device, properties ? properties->flags : 0));
}

ur_result_t urQueueRetain(ur_queue_handle_t queue) { return retain(queue); }
ur_result_t urQueueRelease(ur_queue_handle_t queue) { return release(queue); }
ur_result_t urQueueFlush(ur_queue_handle_t) { return UR_RESULT_SUCCESS; }

ur_result_t urQueueFinish(ur_queue_handle_t queue) {
  queue->finish();
  queue->fault.reportToQueueWait();
  return UR_RESULT_SUCCESS;
}

ur_result_t urQueueGetInfo(ur_queue_handle_t queue, ur_queue_info_t name, size_t capacity, void *value, size_t *size) {
  const Reply reply{capacity, value, size};
  if (name == UR_QUEUE_INFO_EMPTY)
    return reply(queue->isIdle());
  return reply(name, {{UR_QUEUE_INFO_CONTEXT, queue->context.get()},
                      {UR_QUEUE_INFO_DEVICE, queue->device},
                      {UR_QUEUE_INFO_FLAGS, queue->flags},
                      {UR_QUEUE_INFO_REFERENCE_COUNT, queue->references}});
}
