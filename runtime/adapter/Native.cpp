// Native handles in both directions, and native commands: how a library such as cuBLAS or rocBLAS shares a queue.

#include "runtime/adapter/CommandBuffer.h"
#include "runtime/adapter/Kernel.h"

using namespace libspirv::adapter;

namespace {

/// The native command whose function this thread is in.
struct Running {
  const Command &command;
  ur_queue_handle_t queue;
};

constinit thread_local const Running *running = nullptr;

void runNative(const Running &now, const std::function<void()> &function) {
  now.command.device->device->enter();
  const auto restore = [outer = std::exchange(running, &now)](const Running *) { running = outer; };
  const std::unique_ptr<const Running, decltype(restore)> restorer(&now, restore);
  function();
}

} // namespace

ur_result_t urDeviceGetNativeHandle(ur_device_handle_t device, ur_native_handle_t *handle) {
  return deliver(handle, device->device->native());
}

ur_result_t urDeviceCreateWithNativeHandle(ur_native_handle_t handle, ur_adapter_handle_t,
                                           const ur_device_native_properties_t *, ur_device_handle_t *result) {
  for (ur_device_handle_t device : theDevices())
    if (device->device->native() == uint32_t(handle))
      return deliver(result, device);
  throw Error("there is no GPU with the native handle ", int(handle));
}

ur_result_t urContextGetNativeHandle(ur_context_handle_t context, ur_native_handle_t *handle) {
  const bool isRunning = running && std::ranges::count(context->devices, running->command.device) != 0;
  return deliver(handle, (isRunning ? running->command.device : context->deviceInUse())->device->enter());
}

ur_result_t urQueueGetNativeHandle(ur_queue_handle_t queue, ur_queue_native_desc_t *, ur_native_handle_t *handle) {
  queue->device->device->enter();
  return deliver(handle,
                 (running && running->queue == queue ? *running->command.stream : *queue->firstLane().stream).native());
}

ur_result_t urQueueCreateWithNativeHandle(ur_native_handle_t handle, ur_context_handle_t context,
                                          ur_device_handle_t device, const ur_queue_native_properties_t *properties,
                                          ur_queue_handle_t *queue) {
  const auto owner = std::ranges::find_if(context->devices, [&](ur_device_handle_t other) {
    return device ? other == device : context->devices.size() == 1 || other->device->hasStream(handle);
  });
  if (owner == context->devices.end())
    throw Error("the native stream is of none of the context's GPUs");
  const auto *more =
      properties ? extensionOf<ur_queue_properties_t>(*properties, UR_STRUCTURE_TYPE_QUEUE_PROPERTIES) : nullptr;
  const bool isOwned = properties && properties->isNativeHandleOwned;
  return deliver(queue, new ur_queue_handle_t_(context, *owner, more ? more->flags & UR_QUEUE_FLAG_PROFILING_ENABLE : 0,
                                               (*owner)->device->adoptStream(handle, isOwned), !isOwned));
}

ur_result_t urEventGetNativeHandle(ur_event_handle_t event, ur_native_handle_t *handle) {
  return deliver(handle, event->end->native());
}

ur_result_t urEventCreateWithNativeHandle(ur_native_handle_t handle, ur_context_handle_t context,
                                          const ur_event_native_properties_t *properties, ur_event_handle_t *event) {
  // Any GPU can wait for any event.
  StreamingDevice &device = *context->deviceInUse()->device;
  return deliver(event,
                 new ur_event_handle_t_{
                     {}, share(context), device.adoptEvent(handle, properties && properties->isNativeHandleOwned)});
}

/// DPC++ does not say what native code will do with a buffer, so it counts as written.
ur_result_t urMemGetNativeHandle(ur_mem_handle_t memory, ur_device_handle_t device, ur_native_handle_t *handle) {
  if (memory->image)
    throw Unsupported("native handles of image accessors are not supported: use bindless images");
  device = device ? device : memory->context->deviceInUse();
  device->device->enter();
  const std::byte *address = running && running->command.device == device
                                 ? running->command.use(memory, Access::Write).data()
                                 : memory->storage->bringTo(device, nullptr, Access::Write) + memory->offset;
  return deliver(handle, reinterpret_cast<ur_native_handle_t>(address));
}

ur_result_t urProgramGetNativeHandle(ur_program_handle_t program, ur_native_handle_t *handle) {
  if (program->modules.size() != 1)
    throw Unsupported("a native handle is not supported for a kernel bundle of several modules or devices");
  return deliver(handle, program->modules[0]->program->native());
}

ur_result_t urKernelGetNativeHandle(ur_kernel_handle_t kernel, ur_native_handle_t *handle) {
  return deliver(handle, kernel->codes.front().second->native());
}

ur_result_t urCommandBufferGetNativeHandleExp(ur_exp_command_buffer_handle_t buffer, ur_native_handle_t *handle) {
  return deliver(handle, buffer->graph->native());
}

ur_result_t urEnqueueNativeCommandExp(ur_queue_handle_t queue, ur_exp_enqueue_native_command_function_t function,
                                      void *data, uint32_t bufferCount, const ur_mem_handle_t *buffers,
                                      const ur_exp_enqueue_native_command_properties_t *, uint32_t count,
                                      const ur_event_handle_t *after, ur_event_handle_t *event) {
  return enqueue(queue, UR_COMMAND_ENQUEUE_NATIVE_EXP, {count, after, event}, [&](const Command &command) {
    for (ur_mem_handle_t buffer : std::span(buffers, bufferCount))
      if (!buffer->image)
        command.use(buffer, Access::Write);
    runNative({command, queue}, [&] { function(queue, data); });
  });
}

/// The function fills the child's native graph.
ur_result_t urCommandBufferAppendNativeCommandExp(ur_exp_command_buffer_handle_t buffer,
                                                  ur_exp_command_buffer_native_command_function_t function, void *data,
                                                  ur_exp_command_buffer_handle_t child, uint32_t count,
                                                  const ur_exp_command_buffer_sync_point_t *after,
                                                  ur_exp_command_buffer_sync_point_t *point) {
  require(child, UR_RESULT_ERROR_INVALID_NULL_HANDLE);
  return append(buffer, GRAPH_ORDER, [&](const Command &command) {
    runNative({command, nullptr}, [&] { function(data); });
    buffer->graph->include(*child->graph);
  });
}
