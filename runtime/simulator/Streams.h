// The simulator's streams, graphs and pools. Each command has ended when the call that gives it returns.

#pragma once

#include "runtime/device/Stream.h"

namespace libspirv::simulator {

std::unique_ptr<device::Stream> createImmediateStream(device::Device &device);
std::unique_ptr<device::Graph> createListGraph();
/// It keeps no memory back, so what it has reserved is what is used.
std::unique_ptr<device::Pool> createCountingPool();

} // namespace libspirv::simulator
