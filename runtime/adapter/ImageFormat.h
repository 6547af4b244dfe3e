// Images as Unified Runtime describes them, and as the device does.

#pragma once

#include "runtime/adapter/Platform.h"

namespace libspirv::adapter {

enum class Backing { ImageMemory, Usm };

/// Throws Unsupported, with the reason, if the GPU cannot have such an image.
ImageFormat formatOf(const Properties &device, const ur_image_format_t &texel, const ur_image_desc_t &shape,
                     Backing backing);

size_t texelBytesOf(const ur_image_format_t &texel);
bool isNormalized(ur_image_channel_type_t type);

ur_result_t answerAbout(const ImageFormat &format, ur_image_info_t name, const Reply &reply);

/// Where a copy's texels lie in an image. Throws if some are outside it.
Place placeIn(Image &image, ur_rect_offset_t origin, ur_rect_region_t region);

/// An axis that an image lacks may be given as 0 or as 1.
Extent extentOf(ur_rect_region_t region, size_t texelBytes);

} // namespace libspirv::adapter
