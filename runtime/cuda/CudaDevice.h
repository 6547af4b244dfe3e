#pragma once

#include "runtime/device/Device.h"

namespace libspirv::device::cuda {

/// The machine's first NVIDIA GPU. Throws Unsupported, with the reason, if there is none.
std::unique_ptr<Device> openDevice();

} // namespace libspirv::device::cuda
