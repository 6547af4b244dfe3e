// A device that runs GPU bitcode on the host. docs/runtime.md says how, and what it cannot show.

#pragma once

#include "runtime/device/Stream.h"
#include "runtime/simulator/Options.h"

namespace libspirv::simulator {

/// `options` is read at each load and launch, and must outlive the device.
std::unique_ptr<device::StreamingDevice> createSimulator(const device::Gpu &gpu, const Options &options);

} // namespace libspirv::simulator
