// Whether a launch is one that a kernel's second entry was compiled for.

#pragma once

#include "runtime/device/Device.h"
#include "utils/common/Assumptions.h"

#include <climits>
#include <cstring>

namespace libspirv::device {

using common::Assumptions;

inline uint64_t startOf(const Bytes &argument) {
  uint64_t value = 0;
  std::memcpy(&value, argument.data(), std::min(argument.size(), sizeof value));
  return value;
}

inline bool holdFor(const Assumptions &assumed, const Launch &launch, const std::vector<Bytes> &arguments,
                    unsigned lanes) {
  for (unsigned axis = assumed.axes; axis < 3; ++axis)
    if (launch.groupSize[axis] != 1 || launch.groups[axis] != 1)
      return false;
  for (uint32_t rest = assumed.zeroArguments; rest != 0; rest &= rest - 1)
    if (std::ranges::any_of(arguments.at(std::countr_zero(rest)), [](std::byte byte) { return byte != std::byte{0}; }))
      return false;
  for (uint32_t rest = assumed.alignedArguments; rest != 0; rest &= rest - 1)
    if (startOf(arguments.at(std::countr_zero(rest))) % Assumptions::Alignment != 0)
      return false;
  const auto isAligned = [&](LocalArgument local) {
    return startOf(arguments[local.index]) % Assumptions::Alignment == 0;
  };
  return launch.offset == Dim3{0, 0, 0} &&
         launch.groups.count() <=
             (assumed.hasSmallGrid ? Assumptions::SmallGrid : INT_MAX) / launch.groupSize.count() &&
         (!assumed.hasWholeSubGroups || launch.groupSize.count() % (assumed.hasWavesOf64 ? 64 : lanes) == 0) &&
         (!assumed.coversFirstArgument || startOf(arguments.at(0)) <= size_t{launch.groups.x} * launch.groupSize.x) &&
         std::ranges::all_of(launch.localArguments, isAligned);
}

} // namespace libspirv::device
