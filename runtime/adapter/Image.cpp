// The images behind image accessors. A kernel takes the unsampled handle, and the library does any sampling itself.

#include "runtime/adapter/ImageFormat.h"
#include "runtime/adapter/Memory.h"
#include "runtime/adapter/Queue.h"

using namespace libspirv::adapter;

namespace {

Extent extentIn(ur_mem_handle_t memory, ur_rect_region_t region) {
  return extentOf(region, memory->image->format.texelBytes());
}

/// A pitch of zero stands for the region's own.
Place onHost(const void *texels, Extent extent, size_t rowPitch, size_t slicePitch) {
  rowPitch = rowPitch ? rowPitch : extent.bytes;
  return {texels, rowPitch, slicePitch ? slicePitch : rowPitch * extent.rows};
}

} // namespace

ur_result_t urMemImageCreate(ur_context_handle_t context, ur_mem_flags_t, const ur_image_format_t *texel,
                             const ur_image_desc_t *shape, void *texels, ur_mem_handle_t *result) {
  const ImageFormat format = formatOf(*texel, *shape, Backing::ImageMemory);
  // NVIDIA's surface instructions convert nothing.
  if (theGpu().isNvidia() && (format.channels != 4 || (format.channel.bits != 32 && format.channel != F16)))
    throw Unsupported("on NVIDIA, image accessors are supported only for four channels of half or of 32 bits");
  if (isNormalized(texel->channelType))
    throw Unsupported("image accessors with normalised channels are not supported by libspirv's runtime");
  auto memory = std::make_unique<ur_mem_handle_t_>(context);
  memory->image = theDevice().createImage(format);
  memory->handle = memory->image->unsampledHandle();
  if (const Extent extent = extentIn(memory.get(), {format.size.x, format.size.y, format.size.z}); texels)
    theDevice().copy(*memory->image, onHost(texels, extent, shape->rowPitch, shape->slicePitch), extent);
  return deliver(result, memory.release());
}

ur_result_t urMemImageGetInfo(ur_mem_handle_t memory, ur_image_info_t name, size_t capacity, void *value,
                              size_t *size) {
  return answerAbout(memory->image->format, name, {capacity, value, size});
}

ur_result_t urEnqueueMemImageRead(ur_queue_handle_t queue, ur_mem_handle_t memory, bool, ur_rect_offset_t origin,
                                  ur_rect_region_t region, size_t rowPitch, size_t slicePitch, void *to, uint32_t,
                                  const ur_event_handle_t *, ur_event_handle_t *event) {
  const Extent extent = extentIn(memory, region);
  return enqueueCopy(queue, UR_COMMAND_MEM_IMAGE_READ, event, onHost(to, extent, rowPitch, slicePitch),
                     placeIn(*memory->image, origin, region), extent);
}

ur_result_t urEnqueueMemImageWrite(ur_queue_handle_t queue, ur_mem_handle_t memory, bool, ur_rect_offset_t origin,
                                   ur_rect_region_t region, size_t rowPitch, size_t slicePitch, void *from, uint32_t,
                                   const ur_event_handle_t *, ur_event_handle_t *event) {
  const Extent extent = extentIn(memory, region);
  return enqueueCopy(queue, UR_COMMAND_MEM_IMAGE_WRITE, event, placeIn(*memory->image, origin, region),
                     onHost(from, extent, rowPitch, slicePitch), extent);
}

ur_result_t urEnqueueMemImageCopy(ur_queue_handle_t queue, ur_mem_handle_t from, ur_mem_handle_t to,
                                  ur_rect_offset_t fromOrigin, ur_rect_offset_t toOrigin, ur_rect_region_t region,
                                  uint32_t, const ur_event_handle_t *, ur_event_handle_t *event) {
  return enqueueCopy(queue, UR_COMMAND_MEM_IMAGE_COPY, event, placeIn(*to->image, toOrigin, region),
                     placeIn(*from->image, fromOrigin, region), extentIn(from, region));
}
