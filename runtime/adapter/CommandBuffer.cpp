#include "runtime/adapter/CommandBuffer.h"

using namespace libspirv::adapter;

void ur_exp_command_buffer_handle_t_::waitUntilIdle() const {
  if (lastRun)
    lastRun->wait();
}

ur_result_t libspirv::adapter::append(ur_exp_command_buffer_handle_t buffer, GraphOrder order,
                                      const std::function<void(const Command &)> &body) {
  const std::scoped_lock guard(buffer->lock);
  const Graph::Step step = buffer->steps, previous = step - 1;
  const bool isInOrder = buffer->description.isInOrder;
  const std::span after = isInOrder ? std::span(&previous, step != 0) : std::span(order.after, order.count);
  require(std::ranges::all_of(after, [&](Graph::Step other) { return other < step; }),
          UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP);
  buffer->graph->beginStep(after);
  ++buffer->steps;
  body(buffer->command(step));
  return deliver(order.point, step);
}

ur_result_t urCommandBufferCreateExp(ur_context_handle_t context, ur_device_handle_t device,
                                     const ur_exp_command_buffer_desc_t *description,
                                     ur_exp_command_buffer_handle_t *buffer) {
  return deliver(buffer, new ur_exp_command_buffer_handle_t_{{}, share(context), device, *description});
}

ur_result_t urCommandBufferRetainExp(ur_exp_command_buffer_handle_t buffer) { return retain(buffer); }

ur_result_t urCommandBufferReleaseExp(ur_exp_command_buffer_handle_t buffer) {
  if (--buffer->references != 0)
    return UR_RESULT_SUCCESS;
  const std::unique_ptr<ur_exp_command_buffer_handle_t_> last(buffer);
  if (!isExiting)
    buffer->waitUntilIdle();
  return UR_RESULT_SUCCESS;
}

ur_result_t urCommandBufferFinalizeExp(ur_exp_command_buffer_handle_t buffer) {
  const std::scoped_lock guard(buffer->lock);
  buffer->graph->finalize();
  return UR_RESULT_SUCCESS;
}

ur_result_t urCommandBufferGetInfoExp(ur_exp_command_buffer_handle_t buffer, ur_exp_command_buffer_info_t name,
                                      size_t capacity, void *value, size_t *size) {
  return Reply{capacity, value, size}(name, {{UR_EXP_COMMAND_BUFFER_INFO_REFERENCE_COUNT, buffer->references},
                                             {UR_EXP_COMMAND_BUFFER_INFO_DESCRIPTOR, buffer->description}});
}

ur_result_t urEnqueueCommandBufferExp(ur_queue_handle_t queue, ur_exp_command_buffer_handle_t buffer, uint32_t count,
                                      const ur_event_handle_t *after, ur_event_handle_t *event) {
  if (queue->device != buffer->device)
    throw Error("a graph runs only on the device that it was made for");
  queue->fault.forgetIfReported();
  return enqueue(queue, UR_COMMAND_ENQUEUE_COMMAND_BUFFER_EXP, {count, after, event, &buffer->lastMark},
                 [&](const Command &command) {
                   Stream &stream = *command.stream;
                   const std::scoped_lock guard(buffer->lock);
                   // The runs of one graph follow each other, on whichever queues. HIP does not see to that.
                   if (buffer->lastRun)
                     stream.runAfter(*buffer->lastRun);
                   for (const auto &[step, use] : buffer->uses)
                     use.first->bringTo(buffer->device, &stream, use.second);
                   stream.run(*buffer->graph);
                   buffer->lastRun = recordOrFinish(stream);
                 });
}
