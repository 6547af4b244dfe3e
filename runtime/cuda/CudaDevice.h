#pragma once

#include "runtime/device/Device.h"

namespace libspirv::device {

/// The machine's first NVIDIA GPU. Throws Unsupported, with the reason, if there is none.
std::unique_ptr<Device> openCudaDevice();

} // namespace libspirv::device
