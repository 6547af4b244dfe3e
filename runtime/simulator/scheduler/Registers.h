#pragma once

#include "runtime/device/Types.h"

namespace libspirv::simulator {

class Lane;

/// What lowered code reads and writes without calling a model. One lane runs at a time.
struct Registers {
  device::Dim3 workItem;
  uint32_t laneIndex = 0;
  Lane *lane = nullptr;
  device::Dim3 group, groupSize, groups, offset;
  std::byte *localMemory = nullptr;

  /// What the vendor's driver hands to a launch.
  const void *offsetAddress = &offset, *packet = nullptr;
  void *implicitArguments = nullptr;
  uint32_t environment1 = 0, environment2 = 0;

  /// Counted down at every loop's back edge, if Settings::iterationLimit is set.
  int64_t iterationsLeft = 0;
  /// The source line that the lane last reached, if the code has debug information.
  const char *location = nullptr;
  /// Under a debugger: the lane is to stop when it is back in its own code.
  bool stops = false;
};

} // namespace libspirv::simulator
