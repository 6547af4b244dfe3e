#pragma once

#include "runtime/device/Gpu.h"

#include <optional>
#include <span>

namespace libspirv::adapter {

/// The GPU that DPC++ has built a fatbin or a bundle of AMD's code for. It may be compressed. Nothing for other code.
std::optional<device::Gpu> targetOf(std::span<const std::byte> image);

} // namespace libspirv::adapter
