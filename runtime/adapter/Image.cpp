#include "runtime/adapter/Command.h"
#include "runtime/adapter/ImageFormat.h"

using namespace libspirv::adapter;

namespace {

/// A pitch of zero stands for the region's own.
Place onHost(ur_mem_handle_t memory, const void *texels, ur_rect_region_t region, size_t rowPitch, size_t slicePitch) {
  const Extent extent = extentOf(region, memory->image->format.texelBytes());
  rowPitch = rowPitch ? rowPitch : extent.bytes;
  return {texels, rowPitch, slicePitch ? slicePitch : rowPitch * extent.rows};
}

} // namespace

ur_result_t urMemImageCreate(ur_context_handle_t context, ur_mem_flags_t, const ur_image_format_t *texel,
                             const ur_image_desc_t *shape, void *texels, ur_mem_handle_t *result) {
  ur_device_handle_t device = context->deviceInUse();
  const ImageFormat format = formatOf(device->properties, *texel, *shape, Backing::ImageMemory);
  // NVIDIA's surface instructions add no channels.
  if (device->gpu.isNvidia() && format.channels != 4)
    throw Unsupported("on NVIDIA, image accessors are supported only for the channel order rgba");
  auto memory = std::make_unique<ur_mem_handle_t_>(context);
  memory->image = std::make_unique<AccessorImage>(format, isNormalized(texel->channelType));
  if (const ur_rect_region_t whole = memory->image->whole(); texels) {
    const std::unique_ptr<Stream> stream = device->device->createStream({});
    memory->image->write({device, *stream}, {}, whole,
                         onHost(memory.get(), texels, whole, shape->rowPitch, shape->slicePitch));
    stream->finish();
  }
  return deliver(result, memory.release());
}

ur_result_t urMemImageGetInfo(ur_mem_handle_t memory, ur_image_info_t name, size_t capacity, void *value,
                              size_t *size) {
  return answerAbout(memory->image->format, name, {capacity, value, size});
}

ur_result_t urEnqueueMemImageRead(ur_queue_handle_t queue, ur_mem_handle_t memory, bool blocks, ur_rect_offset_t origin,
                                  ur_rect_region_t region, size_t rowPitch, size_t slicePitch, void *to, uint32_t count,
                                  const ur_event_handle_t *after, ur_event_handle_t *event) {
  const auto read = [&](const Command &command) {
    memory->image->read({command.device, *command.stream}, origin, region,
                        onHost(memory, to, region, rowPitch, slicePitch));
  };
  return enqueue(queue, UR_COMMAND_MEM_IMAGE_READ, {count, after, event}, read, blocks);
}

ur_result_t urEnqueueMemImageWrite(ur_queue_handle_t queue, ur_mem_handle_t memory, bool blocks,
                                   ur_rect_offset_t origin, ur_rect_region_t region, size_t rowPitch, size_t slicePitch,
                                   void *from, uint32_t count, const ur_event_handle_t *after,
                                   ur_event_handle_t *event) {
  const auto write = [&](const Command &command) {
    memory->image->write({command.device, *command.stream}, origin, region,
                         onHost(memory, from, region, rowPitch, slicePitch));
  };
  return enqueue(queue, UR_COMMAND_MEM_IMAGE_WRITE, {count, after, event}, write, blocks);
}

ur_result_t urEnqueueMemImageCopy(ur_queue_handle_t queue, ur_mem_handle_t from, ur_mem_handle_t to,
                                  ur_rect_offset_t fromOrigin, ur_rect_offset_t toOrigin, ur_rect_region_t region,
                                  uint32_t count, const ur_event_handle_t *after, ur_event_handle_t *event) {
  return enqueue(queue, UR_COMMAND_MEM_IMAGE_COPY, {count, after, event}, [&](const Command &command) {
    to->image->copyFrom({command.device, *command.stream}, *from->image, fromOrigin, toOrigin, region);
  });
}
