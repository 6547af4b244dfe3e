#include "runtime/adapter/CommandBuffer.h"

using namespace libspirv::adapter;

namespace {

/// One end of a copy: a place in a buffer, or on the host.
struct End {
  End(ur_mem_handle_t buffer, size_t offset) : buffer(buffer), offset(offset) {}
  End(const void *host) : host(host) {}

  [[nodiscard]] Place placeFor(const Command &command, Access access) const {
    const std::byte *start = buffer ? command.use(buffer, access).data() : static_cast<const std::byte *>(host);
    return {start + offset, rowPitch, slicePitch};
  }

  ur_mem_handle_t buffer = nullptr;
  const void *host = nullptr;
  size_t offset = 0, rowPitch = 0, slicePitch = 0;
};

void requireInside(ur_mem_handle_t buffer, size_t offset, size_t bytes) {
  require(offset <= buffer->bytes && bytes <= buffer->bytes - offset, UR_RESULT_ERROR_INVALID_SIZE);
}

auto copyBetween(const End &to, const End &from, Extent extent) {
  for (const End &end : {to, from})
    if (end.buffer && extent.bytes * extent.rows * extent.slices != 0)
      requireInside(end.buffer, end.offset, spanOf({nullptr, end.rowPitch, end.slicePitch}, extent));
  return [=](const Command &command) {
    const Place source = from.placeFor(command, Access::Read);
    command.to.copy(to.placeFor(command, Access::Write), source, extent);
  };
}

/// One end of a rectangular copy. A pitch of zero stands for the region's own.
struct Rectangle {
  [[nodiscard]] End endFor(ur_rect_region_t region) const {
    End end = memory;
    end.rowPitch = rowPitch ? rowPitch : region.width;
    end.slicePitch = slicePitch ? slicePitch : end.rowPitch * region.height;
    end.offset = origin.z * end.slicePitch + origin.y * end.rowPitch + origin.x;
    return end;
  }

  End memory;
  ur_rect_offset_t origin;
  size_t rowPitch, slicePitch;
};

auto copyOfRectangle(const Rectangle &to, const Rectangle &from, ur_rect_region_t region) {
  return copyBetween(to.endFor(region), from.endFor(region), {region.width, region.height, region.depth});
}

auto fillOfBuffer(ur_mem_handle_t buffer, size_t offset, size_t bytes, std::span<const std::byte> pattern) {
  requireInside(buffer, offset, bytes);
  require(!pattern.empty(), UR_RESULT_ERROR_INVALID_SIZE);
  return [=](const Command &command) {
    command.to.fill(command.use(buffer, Access::Write).subspan(offset, bytes), pattern);
  };
}

} // namespace

ur_result_t urMemBufferCreate(ur_context_handle_t context, ur_mem_flags_t flags, size_t bytes,
                              const ur_buffer_properties_t *properties, ur_mem_handle_t *result) {
  require(bytes != 0, UR_RESULT_ERROR_INVALID_BUFFER_SIZE);
  auto buffer = std::make_unique<ur_mem_handle_t_>(context);
  buffer->storage = std::make_shared<Storage>(*context, bytes);
  buffer->bytes = bytes;
  if (ur_device_handle_t first = context->deviceInUse();
      flags & (UR_MEM_FLAG_USE_HOST_POINTER | UR_MEM_FLAG_ALLOC_COPY_HOST_POINTER))
    first->device->copy(buffer->storage->bringTo(first, nullptr, Access::Write), properties->pHost, {bytes});
  if (flags & UR_MEM_FLAG_USE_HOST_POINTER)
    buffer->host = static_cast<std::byte *>(properties->pHost);
  return deliver(result, buffer.release());
}

ur_result_t urMemBufferPartition(ur_mem_handle_t whole, ur_mem_flags_t, ur_buffer_create_type_t,
                                 const ur_buffer_region_t *region, ur_mem_handle_t *result) {
  requireInside(whole, region->origin, region->size);
  auto part = std::make_unique<ur_mem_handle_t_>(whole->context.get());
  part->storage = whole->storage;
  part->offset = whole->offset + region->origin;
  part->bytes = region->size;
  const std::scoped_lock guard(whole->lock);
  part->host = whole->host && !whole->staging ? whole->host + region->origin : nullptr;
  return deliver(result, part.release());
}

ur_result_t urMemRetain(ur_mem_handle_t memory) { return retain(memory); }
ur_result_t urMemRelease(ur_mem_handle_t memory) { return release(memory); }

ur_result_t urMemGetInfo(ur_mem_handle_t memory, ur_mem_info_t name, size_t capacity, void *value, size_t *size) {
  return Reply{capacity, value, size}(name, {{UR_MEM_INFO_SIZE, memory->bytes},
                                             {UR_MEM_INFO_CONTEXT, memory->context.get()},
                                             {UR_MEM_INFO_REFERENCE_COUNT, memory->references}});
}

ur_result_t urEnqueueMemBufferRead(ur_queue_handle_t queue, ur_mem_handle_t buffer, bool blocks, size_t offset,
                                   size_t bytes, void *to, uint32_t count, const ur_event_handle_t *after,
                                   ur_event_handle_t *event) {
  return enqueue(queue, UR_COMMAND_MEM_BUFFER_READ, {count, after, event}, copyBetween(to, {buffer, offset}, {bytes}),
                 blocks);
}

ur_result_t urCommandBufferAppendMemBufferReadExp(ur_exp_command_buffer_handle_t graph, ur_mem_handle_t buffer,
                                                  size_t offset, size_t bytes, void *to, GRAPH_PARAMETERS) {
  return append(graph, GRAPH_ORDER, copyBetween(to, {buffer, offset}, {bytes}));
}

ur_result_t urEnqueueMemBufferWrite(ur_queue_handle_t queue, ur_mem_handle_t buffer, bool blocks, size_t offset,
                                    size_t bytes, const void *from, uint32_t count, const ur_event_handle_t *after,
                                    ur_event_handle_t *event) {
  return enqueue(queue, UR_COMMAND_MEM_BUFFER_WRITE, {count, after, event},
                 copyBetween({buffer, offset}, from, {bytes}), blocks);
}

ur_result_t urCommandBufferAppendMemBufferWriteExp(ur_exp_command_buffer_handle_t graph, ur_mem_handle_t buffer,
                                                   size_t offset, size_t bytes, const void *from, GRAPH_PARAMETERS) {
  return append(graph, GRAPH_ORDER, copyBetween({buffer, offset}, from, {bytes}));
}

ur_result_t urEnqueueMemBufferCopy(ur_queue_handle_t queue, ur_mem_handle_t from, ur_mem_handle_t to, size_t fromOffset,
                                   size_t toOffset, size_t bytes, uint32_t count, const ur_event_handle_t *after,
                                   ur_event_handle_t *event) {
  return enqueue(queue, UR_COMMAND_MEM_BUFFER_COPY, {count, after, event},
                 copyBetween({to, toOffset}, {from, fromOffset}, {bytes}));
}

ur_result_t urCommandBufferAppendMemBufferCopyExp(ur_exp_command_buffer_handle_t graph, ur_mem_handle_t from,
                                                  ur_mem_handle_t to, size_t fromOffset, size_t toOffset, size_t bytes,
                                                  GRAPH_PARAMETERS) {
  return append(graph, GRAPH_ORDER, copyBetween({to, toOffset}, {from, fromOffset}, {bytes}));
}

ur_result_t urEnqueueMemBufferReadRect(ur_queue_handle_t queue, ur_mem_handle_t buffer, bool blocks,
                                       ur_rect_offset_t origin, ur_rect_offset_t hostOrigin, ur_rect_region_t region,
                                       size_t rowPitch, size_t slicePitch, size_t hostRowPitch, size_t hostSlicePitch,
                                       void *host, uint32_t count, const ur_event_handle_t *after,
                                       ur_event_handle_t *event) {
  return enqueue(queue, UR_COMMAND_MEM_BUFFER_READ_RECT, {count, after, event},
                 copyOfRectangle({host, hostOrigin, hostRowPitch, hostSlicePitch},
                                 {{buffer, 0}, origin, rowPitch, slicePitch}, region),
                 blocks);
}

ur_result_t urCommandBufferAppendMemBufferReadRectExp(ur_exp_command_buffer_handle_t graph, ur_mem_handle_t buffer,
                                                      ur_rect_offset_t origin, ur_rect_offset_t hostOrigin,
                                                      ur_rect_region_t region, size_t rowPitch, size_t slicePitch,
                                                      size_t hostRowPitch, size_t hostSlicePitch, void *host,
                                                      GRAPH_PARAMETERS) {
  return append(graph, GRAPH_ORDER,
                copyOfRectangle({host, hostOrigin, hostRowPitch, hostSlicePitch},
                                {{buffer, 0}, origin, rowPitch, slicePitch}, region));
}

ur_result_t urEnqueueMemBufferWriteRect(ur_queue_handle_t queue, ur_mem_handle_t buffer, bool blocks,
                                        ur_rect_offset_t origin, ur_rect_offset_t hostOrigin, ur_rect_region_t region,
                                        size_t rowPitch, size_t slicePitch, size_t hostRowPitch, size_t hostSlicePitch,
                                        void *host, uint32_t count, const ur_event_handle_t *after,
                                        ur_event_handle_t *event) {
  return enqueue(queue, UR_COMMAND_MEM_BUFFER_WRITE_RECT, {count, after, event},
                 copyOfRectangle({{buffer, 0}, origin, rowPitch, slicePitch},
                                 {host, hostOrigin, hostRowPitch, hostSlicePitch}, region),
                 blocks);
}

ur_result_t urCommandBufferAppendMemBufferWriteRectExp(ur_exp_command_buffer_handle_t graph, ur_mem_handle_t buffer,
                                                       ur_rect_offset_t origin, ur_rect_offset_t hostOrigin,
                                                       ur_rect_region_t region, size_t rowPitch, size_t slicePitch,
                                                       size_t hostRowPitch, size_t hostSlicePitch, void *host,
                                                       GRAPH_PARAMETERS) {
  return append(graph, GRAPH_ORDER,
                copyOfRectangle({{buffer, 0}, origin, rowPitch, slicePitch},
                                {host, hostOrigin, hostRowPitch, hostSlicePitch}, region));
}

ur_result_t urEnqueueMemBufferCopyRect(ur_queue_handle_t queue, ur_mem_handle_t from, ur_mem_handle_t to,
                                       ur_rect_offset_t fromOrigin, ur_rect_offset_t toOrigin, ur_rect_region_t region,
                                       size_t fromRowPitch, size_t fromSlicePitch, size_t toRowPitch,
                                       size_t toSlicePitch, uint32_t count, const ur_event_handle_t *after,
                                       ur_event_handle_t *event) {
  return enqueue(queue, UR_COMMAND_MEM_BUFFER_COPY_RECT, {count, after, event},
                 copyOfRectangle({{to, 0}, toOrigin, toRowPitch, toSlicePitch},
                                 {{from, 0}, fromOrigin, fromRowPitch, fromSlicePitch}, region));
}

ur_result_t urCommandBufferAppendMemBufferCopyRectExp(ur_exp_command_buffer_handle_t graph, ur_mem_handle_t from,
                                                      ur_mem_handle_t to, ur_rect_offset_t fromOrigin,
                                                      ur_rect_offset_t toOrigin, ur_rect_region_t region,
                                                      size_t fromRowPitch, size_t fromSlicePitch, size_t toRowPitch,
                                                      size_t toSlicePitch, GRAPH_PARAMETERS) {
  return append(graph, GRAPH_ORDER,
                copyOfRectangle({{to, 0}, toOrigin, toRowPitch, toSlicePitch},
                                {{from, 0}, fromOrigin, fromRowPitch, fromSlicePitch}, region));
}

ur_result_t urEnqueueMemBufferFill(ur_queue_handle_t queue, ur_mem_handle_t buffer, const void *pattern,
                                   size_t patternBytes, size_t offset, size_t bytes, uint32_t count,
                                   const ur_event_handle_t *after, ur_event_handle_t *event) {
  return enqueue(queue, UR_COMMAND_MEM_BUFFER_FILL, {count, after, event},
                 fillOfBuffer(buffer, offset, bytes, bytesAt(pattern, patternBytes)));
}

ur_result_t urCommandBufferAppendMemBufferFillExp(ur_exp_command_buffer_handle_t graph, ur_mem_handle_t buffer,
                                                  const void *pattern, size_t patternBytes, size_t offset, size_t bytes,
                                                  GRAPH_PARAMETERS) {
  return append(graph, GRAPH_ORDER, fillOfBuffer(buffer, offset, bytes, bytesAt(pattern, patternBytes)));
}

ur_result_t urEnqueueMemBufferMap(ur_queue_handle_t queue, ur_mem_handle_t buffer, bool blocks, ur_map_flags_t flags,
                                  size_t offset, size_t bytes, uint32_t count, const ur_event_handle_t *after,
                                  ur_event_handle_t *event, void **pointer) {
  std::unique_lock guard(buffer->lock);
  if (!buffer->host) {
    buffer->staging = queue->device->device->allocate(buffer->bytes, MemoryKind::Host);
    buffer->host = buffer->staging.get();
  }
  *pointer = buffer->host + offset;
  guard.unlock();
  enqueue(queue, UR_COMMAND_MEM_BUFFER_MAP, {count, after, event}, copyBetween(*pointer, {buffer, offset}, {bytes}),
          blocks);
  guard.lock();
  buffer->mappings.emplace(*pointer, flags == UR_MAP_FLAG_READ ? 0 : bytes);
  return UR_RESULT_SUCCESS;
}

ur_result_t urEnqueueMemUnmap(ur_queue_handle_t queue, ur_mem_handle_t buffer, void *pointer, uint32_t count,
                              const ur_event_handle_t *after, ur_event_handle_t *event) {
  std::unique_lock guard(buffer->lock);
  const auto mapping = buffer->mappings.extract(pointer);
  require(!mapping.empty(), UR_RESULT_ERROR_INVALID_VALUE);
  const size_t offset = static_cast<std::byte *>(pointer) - buffer->host;
  guard.unlock();
  if (mapping.mapped() == 0)
    return enqueue(queue, UR_COMMAND_MEM_UNMAP, {count, after, event}, doNothing);
  return enqueue(queue, UR_COMMAND_MEM_UNMAP, {count, after, event},
                 copyBetween({buffer, offset}, pointer, {mapping.mapped()}));
}
