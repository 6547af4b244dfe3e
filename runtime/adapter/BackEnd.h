// The adapter is built once for each back end, which defines these.

#pragma once

#include "runtime/adapter/Object.h"

#include <optional>

namespace libspirv::adapter {

/// DPC++ asks this before it asks for the devices, so it does not start a driver.
ur_backend_t backend();

/// None if the machine has none. It is called once.
std::vector<std::shared_ptr<StreamingDevice>> openDevices();

/// Which of a kernel's images to load.
std::optional<uint32_t> chooseImage(const Gpu &gpu, std::span<const ur_device_binary_t> images);

/// Throws, with the flag that would help, if the image is not for that device.
void requireImageFor(const Device &device, std::span<const std::byte> image);

/// The program has made a queue on the device. Of a kernel with no code for it, DPC++ would say only that there is none.
void warnOfMissingCode(const Device &device);

} // namespace libspirv::adapter
