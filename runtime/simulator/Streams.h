// The simulator's streams, graphs and pools. Each command has ended when the call that gives it returns.

#pragma once

#include "runtime/device/Stream.h"

namespace libspirv::simulator {

using Fill = std::function<void(std::span<std::byte> to, std::span<const std::byte> pattern)>;

std::unique_ptr<device::Stream> createImmediateStream(device::Device &device, Fill fill);
std::unique_ptr<device::Graph> createListGraph();
/// It keeps no memory back, so what it has reserved is what is used.
std::unique_ptr<device::Pool> createCountingPool();

} // namespace libspirv::simulator
