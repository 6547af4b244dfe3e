#include "runtime/adapter/Command.h"
#include "runtime/adapter/ImageFormat.h"
#include "runtime/adapter/Limits.h"
#include "runtime/adapter/Sampler.h"
#include "runtime/adapter/Usm.h"

#include <map>

using namespace libspirv::adapter;

namespace {

/// The interface passes a USM pointer and a handle of image memory in the same word. The latter is a key of `images`.
using Word = uint64_t;

struct ImageMemory {
  std::shared_ptr<Image> image;
  /// Of a mipmap, the levels that have been asked for.
  std::map<unsigned, Word> levels = {};
};

std::mutex imagesLock;
std::map<Word, ImageMemory> images;
/// CUDA numbers the two kinds of handle separately, and anew for each GPU.
using Handles = std::map<std::pair<ur_device_handle_t, Word>, std::unique_ptr<ImageHandle>>;
Handles sampledHandles, unsampledHandles;

Word add(std::shared_ptr<Image> image) {
  const auto word = reinterpret_cast<Word>(image.get());
  images[word] = {std::move(image)};
  return word;
}

ImageMemory &memoryAt(Word word) {
  if (!images.contains(word))
    throw Error("0x", std::hex, word, " is not the handle of image memory");
  return images[word];
}

ur_result_t keep(Handles &handles, ur_device_handle_t device, std::unique_ptr<ImageHandle> handle,
                 ur_exp_image_native_handle_t *result) {
  *result = handle->value();
  handles[{device, *result}] = std::move(handle);
  return UR_RESULT_SUCCESS;
}

ur_result_t destroy(Handles &handles, ur_device_handle_t device, Word handle) {
  const std::scoped_lock guard(imagesLock);
  if (handles.erase({device, handle}) == 0)
    throw Error("0x", std::hex, handle, " is not the handle of an image of that kind");
  return UR_RESULT_SUCCESS;
}

Place placeOf(const void *memory, const ur_image_desc_t &shape, ur_rect_offset_t origin, ur_rect_region_t region,
              size_t texelBytes) {
  const std::scoped_lock guard(imagesLock);
  if (const auto found = images.find(reinterpret_cast<Word>(memory)); found != images.end())
    return placeIn(*found->second.image, origin, region);
  const size_t row = shape.rowPitch ? shape.rowPitch : shape.width * texelBytes,
               slice = row * std::max<size_t>(shape.height, 1);
  return {static_cast<const std::byte *>(memory) + origin.z * slice + origin.y * row + origin.x * texelBytes, row,
          slice};
}

bool isSupported(ur_device_handle_t device, const ur_image_desc_t &shape, const ur_image_format_t &texel,
                 ur_exp_image_mem_type_t type) try {
  formatOf(device->properties, texel, shape,
           type == UR_EXP_IMAGE_MEM_TYPE_USM_POINTER ? Backing::Usm : Backing::ImageMemory);
  return true;
} catch (const Unsupported &) {
  return false;
}

} // namespace

ur_result_t urBindlessImagesImageAllocateExp(ur_context_handle_t, ur_device_handle_t device,
                                             const ur_image_format_t *texel, const ur_image_desc_t *shape,
                                             ur_exp_image_mem_native_handle_t *memory) {
  const std::scoped_lock guard(imagesLock);
  return deliver(memory,
                 add(device->device->createImage(formatOf(device->properties, *texel, *shape, Backing::ImageMemory))));
}

ur_result_t urBindlessImagesImageFreeExp(ur_context_handle_t, ur_device_handle_t,
                                         ur_exp_image_mem_native_handle_t memory) {
  const std::scoped_lock guard(imagesLock);
  for (const auto &[level, word] : memoryAt(memory).levels)
    images.erase(word);
  images.erase(memory);
  return UR_RESULT_SUCCESS;
}

ur_result_t urBindlessImagesMipmapFreeExp(ur_context_handle_t context, ur_device_handle_t device,
                                          ur_exp_image_mem_native_handle_t memory) {
  return urBindlessImagesImageFreeExp(context, device, memory);
}

ur_result_t urBindlessImagesMipmapGetLevelExp(ur_context_handle_t, ur_device_handle_t,
                                              ur_exp_image_mem_native_handle_t memory, uint32_t level,
                                              ur_exp_image_mem_native_handle_t *result) {
  const std::scoped_lock guard(imagesLock);
  ImageMemory &mipmap = memoryAt(memory);
  if (level >= mipmap.image->format.levels)
    throw Error("a mipmap of ", mipmap.image->format.levels, " levels has no level ", level);
  if (!mipmap.levels.contains(level))
    mipmap.levels[level] = add(mipmap.image->level(level));
  return deliver(result, mipmap.levels[level]);
}

ur_result_t urBindlessImagesImageGetInfoExp(ur_context_handle_t, ur_exp_image_mem_native_handle_t memory,
                                            ur_image_info_t name, void *value, size_t *size) {
  const std::scoped_lock guard(imagesLock);
  return answerAbout(memoryAt(memory).image->format, name, {SIZE_MAX, value, size});
}

ur_result_t urBindlessImagesUnsampledImageCreateExp(ur_context_handle_t, ur_device_handle_t device,
                                                    ur_exp_image_mem_native_handle_t memory, const ur_image_format_t *,
                                                    const ur_image_desc_t *, ur_exp_image_native_handle_t *result) {
  const std::scoped_lock guard(imagesLock);
  Image &image = *memoryAt(memory).image;
  if (image.format.levels > 1)
    throw Unsupported("an unsampled handle of a whole mipmap is not supported: take one of a level");
  return keep(unsampledHandles, device, image.unsampledHandle(), result);
}

ur_result_t urBindlessImagesSampledImageCreateExp(ur_context_handle_t context, ur_device_handle_t device,
                                                  ur_exp_image_mem_native_handle_t memory,
                                                  const ur_image_format_t *texel, const ur_image_desc_t *shape,
                                                  const ur_sampler_desc_t *description,
                                                  ur_exp_image_native_handle_t *result) {
  const Sampler sampler = samplerOf(device->gpu, *description, isNormalized(texel->channelType));
  if (shape->numMipLevel > 1 && !sampler.normalizedCoordinates)
    throw Unsupported("mipmaps are supported only with normalised coordinates");
  const auto axes = std::span(sampler.addressing).first(shape->depth ? 3 : shape->height ? 2 : 1);
  if (!hasAllImages(device->properties) && std::ranges::count(axes, axes[0]) != std::ssize(axes))
    throw Unsupported("an addressing mode for each axis is not supported by HIP: give all axes the same");
  const std::scoped_lock guard(imagesLock);
  if (images.contains(memory)) {
    Image &image = *images[memory].image;
    // HIP takes layers for depth here.
    if (sampler.linear && image.format.geometry >= Geometry::Volume && !device->gpu.filtersVolumes())
      throw Unsupported("a linear filter for 3D or layered images is not supported by HIP on ", device->gpu.processor);
    return keep(sampledHandles, device, image.sampledHandle(sampler), result);
  }

  if (!anyBlockAround(context, reinterpret_cast<void *>(memory)))
    throw Error("0x", std::hex, memory, " is neither the handle of image memory nor a USM pointer");
  const ImageFormat format = formatOf(device->properties, *texel, *shape, Backing::Usm);
  if (memory % textureAlignment(device->gpu) != 0)
    throw Error("an image in USM must start at a multiple of ", textureAlignment(device->gpu), " bytes, which 0x",
                std::hex, memory, " is not");
  const size_t pitch = shape->rowPitch, alignment = imageLimits(device->gpu).pitchAlignment;
  if (format.geometry == Geometry::Plane && (pitch % alignment != 0 || pitch < format.size.x * format.texelBytes()))
    throw Error("the pitch of an image in USM must hold a row and be a multiple of ", alignment, ", which ", pitch,
                " is not");
  return keep(sampledHandles, device,
              device->device->createImageOver(format, reinterpret_cast<void *>(memory), pitch)->sampledHandle(sampler),
              result);
}

ur_result_t urBindlessImagesUnsampledImageHandleDestroyExp(ur_context_handle_t, ur_device_handle_t device,
                                                           ur_exp_image_native_handle_t handle) {
  return destroy(unsampledHandles, device, handle);
}

ur_result_t urBindlessImagesSampledImageHandleDestroyExp(ur_context_handle_t, ur_device_handle_t device,
                                                         ur_exp_image_native_handle_t handle) {
  return destroy(sampledHandles, device, handle);
}

ur_result_t urBindlessImagesImageCopyExp(ur_queue_handle_t queue, const void *from, void *to,
                                         const ur_image_desc_t *fromShape, const ur_image_desc_t *toShape,
                                         const ur_image_format_t *fromTexel, const ur_image_format_t *toTexel,
                                         ur_exp_image_copy_region_t *region, ur_exp_image_copy_flags_t, uint32_t count,
                                         const ur_event_handle_t *after, ur_event_handle_t *event) {
  const size_t texelBytes = texelBytesOf(*fromTexel);
  if (texelBytes != texelBytesOf(*toTexel))
    throw Error("a copy between images needs texels of one size");
  return enqueue(queue, UR_COMMAND_MEM_IMAGE_COPY, {count, after, event},
                 copyOf(placeOf(to, *toShape, region->dstOffset, region->copyExtent, texelBytes),
                        placeOf(from, *fromShape, region->srcOffset, region->copyExtent, texelBytes),
                        extentOf(region->copyExtent, texelBytes)));
}

ur_result_t urBindlessImagesGetImageMemoryHandleTypeSupportExp(ur_context_handle_t, ur_device_handle_t device,
                                                               const ur_image_desc_t *shape,
                                                               const ur_image_format_t *texel,
                                                               ur_exp_image_mem_type_t type, ur_bool_t *result) {
  return deliver(result, isSupported(device, *shape, *texel, type));
}

ur_result_t urBindlessImagesGetImageSampledHandleSupportExp(ur_context_handle_t, ur_device_handle_t device,
                                                            const ur_image_desc_t *shape,
                                                            const ur_image_format_t *texel,
                                                            ur_exp_image_mem_type_t type, ur_bool_t *result) {
  return deliver(result, isSupported(device, *shape, *texel, type));
}

ur_result_t urBindlessImagesGetImageUnsampledHandleSupportExp(ur_context_handle_t, ur_device_handle_t device,
                                                              const ur_image_desc_t *shape,
                                                              const ur_image_format_t *texel,
                                                              ur_exp_image_mem_type_t type, ur_bool_t *result) {
  return deliver(result, type != UR_EXP_IMAGE_MEM_TYPE_USM_POINTER && shape->numMipLevel <= 1 &&
                             isSupported(device, *shape, *texel, type));
}

ur_result_t urBindlessImagesSupportsImportingHandleTypeExp(ur_device_handle_t, ur_exp_external_mem_type_t,
                                                           ur_bool_t *result) {
  return deliver(result, false);
}
