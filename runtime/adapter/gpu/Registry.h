// DPC++ cannot tell one GPU's images from another's of the same vendor, and takes any. So the start-up object hands them
// to the adapter, which registers only the best once it knows the GPUs.

#pragma once

#include "runtime/device/Gpu.h"

#include <vector>

namespace libspirv::adapter {

/// For the files that are loaded now, and for those that are loaded later.
void registerImagesFor(const std::vector<device::Gpu> &gpus);

/// Whether images have been registered for some of the machine's GPUs, and none for this one.
bool isCodeOnlyForOthers(const device::Gpu &gpu);

} // namespace libspirv::adapter
