// CUDA's arrays, with texture objects as sampled handles and surface objects as unsampled ones.

#pragma once

#include "runtime/cuda/Driver.h"
#include "runtime/device/Image.h"

namespace libspirv::device::cuda {

std::shared_ptr<Image> createImage(const ImageFormat &format);
std::shared_ptr<Image> createImageOver(const ImageFormat &format, CUdeviceptr texels, size_t rowPitch);

/// Of a mipmap, the first level.
CUarray arrayOf(Image &image);

} // namespace libspirv::device::cuda
