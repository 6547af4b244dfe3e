#include "runtime/adapter/Memory.h"
#include "runtime/adapter/Queue.h"

using namespace libspirv::adapter;

namespace {

std::span<std::byte> partOf(ur_mem_handle_t buffer, size_t offset, size_t bytes) {
  require(offset <= buffer->bytes.size() && bytes <= buffer->bytes.size() - offset, UR_RESULT_ERROR_INVALID_SIZE);
  return buffer->bytes.subspan(offset, bytes);
}

Extent extentOfRectangle(ur_rect_region_t region) { return {region.width, region.height, region.depth}; }

/// A pitch of zero stands for the region's own.
Place rectangle(const void *memory, ur_rect_offset_t origin, ur_rect_region_t region, size_t rowPitch,
                size_t slicePitch) {
  rowPitch = rowPitch ? rowPitch : region.width;
  slicePitch = slicePitch ? slicePitch : rowPitch * region.height;
  return {static_cast<const std::byte *>(memory) + origin.z * slicePitch + origin.y * rowPitch + origin.x, rowPitch,
          slicePitch};
}

} // namespace

ur_result_t urMemBufferCreate(ur_context_handle_t context, ur_mem_flags_t flags, size_t bytes,
                              const ur_buffer_properties_t *properties, ur_mem_handle_t *result) {
  require(bytes != 0, UR_RESULT_ERROR_INVALID_BUFFER_SIZE);
  auto buffer = std::make_unique<ur_mem_handle_t_>(context);
  buffer->allocation = theDevice().allocate(bytes, MemoryKind::Device);
  buffer->bytes = {buffer->allocation.get(), bytes};
  if (flags & (UR_MEM_FLAG_USE_HOST_POINTER | UR_MEM_FLAG_ALLOC_COPY_HOST_POINTER))
    theDevice().copy(buffer->bytes.data(), properties->pHost, {bytes});
  if (flags & UR_MEM_FLAG_USE_HOST_POINTER)
    buffer->host = static_cast<std::byte *>(properties->pHost);
  return deliver(result, buffer.release());
}

ur_result_t urMemBufferPartition(ur_mem_handle_t whole, ur_mem_flags_t, ur_buffer_create_type_t,
                                 const ur_buffer_region_t *region, ur_mem_handle_t *result) {
  auto part = std::make_unique<ur_mem_handle_t_>(whole->context.get());
  part->allocation = whole->allocation;
  part->bytes = partOf(whole, region->origin, region->size);
  part->host = whole->host ? whole->host + region->origin : nullptr;
  return deliver(result, part.release());
}

ur_result_t urMemRetain(ur_mem_handle_t memory) { return retain(memory); }
ur_result_t urMemRelease(ur_mem_handle_t memory) { return release(memory); }

ur_result_t urMemGetInfo(ur_mem_handle_t memory, ur_mem_info_t name, size_t capacity, void *value, size_t *size) {
  return Reply{capacity, value, size}(name, {{UR_MEM_INFO_SIZE, memory->bytes.size()},
                                             {UR_MEM_INFO_CONTEXT, memory->context.get()},
                                             {UR_MEM_INFO_REFERENCE_COUNT, memory->references}});
}

ur_result_t urEnqueueMemBufferRead(ur_queue_handle_t queue, ur_mem_handle_t buffer, bool, size_t offset, size_t bytes,
                                   void *to, uint32_t, const ur_event_handle_t *, ur_event_handle_t *event) {
  return enqueueCopy(queue, UR_COMMAND_MEM_BUFFER_READ, event, to, partOf(buffer, offset, bytes).data(), {bytes});
}

ur_result_t urEnqueueMemBufferWrite(ur_queue_handle_t queue, ur_mem_handle_t buffer, bool, size_t offset, size_t bytes,
                                    const void *from, uint32_t, const ur_event_handle_t *, ur_event_handle_t *event) {
  return enqueueCopy(queue, UR_COMMAND_MEM_BUFFER_WRITE, event, partOf(buffer, offset, bytes).data(), from, {bytes});
}

ur_result_t urEnqueueMemBufferCopy(ur_queue_handle_t queue, ur_mem_handle_t from, ur_mem_handle_t to, size_t fromOffset,
                                   size_t toOffset, size_t bytes, uint32_t, const ur_event_handle_t *,
                                   ur_event_handle_t *event) {
  return enqueueCopy(queue, UR_COMMAND_MEM_BUFFER_COPY, event, partOf(to, toOffset, bytes).data(),
                     partOf(from, fromOffset, bytes).data(), {bytes});
}

ur_result_t urEnqueueMemBufferReadRect(ur_queue_handle_t queue, ur_mem_handle_t buffer, bool, ur_rect_offset_t origin,
                                       ur_rect_offset_t hostOrigin, ur_rect_region_t region, size_t rowPitch,
                                       size_t slicePitch, size_t hostRowPitch, size_t hostSlicePitch, void *host,
                                       uint32_t, const ur_event_handle_t *, ur_event_handle_t *event) {
  return enqueueCopy(queue, UR_COMMAND_MEM_BUFFER_READ_RECT, event,
                     rectangle(host, hostOrigin, region, hostRowPitch, hostSlicePitch),
                     rectangle(buffer->bytes.data(), origin, region, rowPitch, slicePitch), extentOfRectangle(region));
}

ur_result_t urEnqueueMemBufferWriteRect(ur_queue_handle_t queue, ur_mem_handle_t buffer, bool, ur_rect_offset_t origin,
                                        ur_rect_offset_t hostOrigin, ur_rect_region_t region, size_t rowPitch,
                                        size_t slicePitch, size_t hostRowPitch, size_t hostSlicePitch, void *host,
                                        uint32_t, const ur_event_handle_t *, ur_event_handle_t *event) {
  return enqueueCopy(queue, UR_COMMAND_MEM_BUFFER_WRITE_RECT, event,
                     rectangle(buffer->bytes.data(), origin, region, rowPitch, slicePitch),
                     rectangle(host, hostOrigin, region, hostRowPitch, hostSlicePitch), extentOfRectangle(region));
}

ur_result_t urEnqueueMemBufferCopyRect(ur_queue_handle_t queue, ur_mem_handle_t from, ur_mem_handle_t to,
                                       ur_rect_offset_t fromOrigin, ur_rect_offset_t toOrigin, ur_rect_region_t region,
                                       size_t fromRowPitch, size_t fromSlicePitch, size_t toRowPitch,
                                       size_t toSlicePitch, uint32_t, const ur_event_handle_t *,
                                       ur_event_handle_t *event) {
  return enqueueCopy(queue, UR_COMMAND_MEM_BUFFER_COPY_RECT, event,
                     rectangle(to->bytes.data(), toOrigin, region, toRowPitch, toSlicePitch),
                     rectangle(from->bytes.data(), fromOrigin, region, fromRowPitch, fromSlicePitch),
                     extentOfRectangle(region));
}

ur_result_t urEnqueueMemBufferFill(ur_queue_handle_t queue, ur_mem_handle_t buffer, const void *pattern,
                                   size_t patternBytes, size_t offset, size_t bytes, uint32_t,
                                   const ur_event_handle_t *, ur_event_handle_t *event) {
  return enqueueFill(queue, UR_COMMAND_MEM_BUFFER_FILL, event, partOf(buffer, offset, bytes), pattern, patternBytes);
}

ur_result_t urEnqueueMemBufferMap(ur_queue_handle_t queue, ur_mem_handle_t buffer, bool, ur_map_flags_t flags,
                                  size_t offset, size_t bytes, uint32_t, const ur_event_handle_t *,
                                  ur_event_handle_t *event, void **pointer) {
  ur_mem_handle_t_::Mapping mapping{partOf(buffer, offset, bytes), flags != UR_MAP_FLAG_READ,
                                    buffer->host ? nullptr : theDevice().allocate(bytes, MemoryKind::Host)};
  *pointer = buffer->host ? buffer->host + offset : mapping.staging.get();
  const std::scoped_lock guard(buffer->lock);
  buffer->mappings.emplace(*pointer, std::move(mapping));
  return enqueueCopy(queue, UR_COMMAND_MEM_BUFFER_MAP, event, *pointer, buffer->bytes.data() + offset, {bytes});
}

ur_result_t urEnqueueMemUnmap(ur_queue_handle_t queue, ur_mem_handle_t buffer, void *pointer, uint32_t,
                              const ur_event_handle_t *, ur_event_handle_t *event) {
  const std::scoped_lock guard(buffer->lock);
  const auto node = buffer->mappings.extract(pointer);
  require(!node.empty(), UR_RESULT_ERROR_INVALID_VALUE);
  const ur_mem_handle_t_::Mapping &mapping = node.mapped();
  return enqueueCopy(queue, UR_COMMAND_MEM_UNMAP, event, mapping.onDevice.data(), pointer,
                     {mapping.isWritten ? mapping.onDevice.size() : 0});
}
