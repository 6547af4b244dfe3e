#pragma once

#include "runtime/device/Device.h"

namespace libspirv::device {

/// The machine's first OpenCL CPU device, running SPIR-V with `gpu.lanes` items in a sub-group. It has no images.
/// Throws Unsupported, with the reason, if there is none. If `keepAs` is given, the Nth program is also written
/// to a file of that name with N.spv appended.
std::unique_ptr<Device> openOpenClDevice(const Gpu &gpu, const std::string &keepAs);

} // namespace libspirv::device
