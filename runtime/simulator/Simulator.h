// A device that runs GPU bitcode on the host. docs/testing.md says how, and what it cannot show.

#pragma once

#include "runtime/device/Device.h"

namespace libspirv::simulator {

struct Options {
  /// Runs work-groups, waves and lanes from last to first, to expose code that depends on their order.
  bool reversed = false;
  /// Pushes the results of approximate instructions up (1) or down (-1) by their documented error.
  int bias = 0;
  /// The loop iterations after which resident work-groups are taken to hang.
  int64_t patience = 400'000'000;
};

/// `options` is read at each launch, and must outlive the device.
std::unique_ptr<device::Device> createSimulator(const device::Gpu &gpu, const Options &options);

} // namespace libspirv::simulator
