// What each application kernel is given, and what it must compute.

#pragma once

#include "runtime/device/Image.h"

#include <optional>
#include <string>

namespace libspirv::applications {

constexpr unsigned GroupSize = 256;

struct Argument {
  device::Bytes bytes;
  /// The kernel gets a pointer to the bytes, or with `image` a handle that samples them.
  bool isInMemory = false;
  std::optional<device::ImageFormat> image = {};
};

/// The kernel's first parameter points to its results, which start as zeros.
struct Problem {
  std::string kernel;
  std::vector<Argument> inputs;
  device::Scalar type;
  std::vector<double> expected;
  /// Times the largest expected value.
  double tolerance = 0;
  bool isInAnyOrder = false;
};

/// For launches of so many work-groups, on a GPU with sub-groups of `lanes`.
std::vector<Problem> problems(size_t groups, size_t lanes);

} // namespace libspirv::applications
