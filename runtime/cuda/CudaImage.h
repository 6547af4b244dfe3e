#pragma once

#include "runtime/device/Device.h"

namespace libspirv::device {

/// A CUDA array, with texture objects as its sampled handles and a surface object as its unsampled one.
std::unique_ptr<Image> createCudaImage(Device &device, const ImageFormat &format, const std::vector<Bytes> &levels);

} // namespace libspirv::device
