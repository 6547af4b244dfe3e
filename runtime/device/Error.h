#pragma once

#include "utils/common/Error.h"

namespace libspirv::device {

using common::Error, common::text;

/// This machine or back end cannot do what was asked, through no fault of the code under test.
struct Unsupported : Error {
  using Error::Error;
};

struct OutOfMemory : Error {
  using Error::Error;
};

/// A kernel did something wrong, which ended its launch.
struct Fault : Error {
  using Error::Error;
};

/// A fault on a real GPU. The driver tells of it at some later call, and then fails every call for that GPU.
struct DeviceLost : Fault {
  using Fault::Fault;
};

} // namespace libspirv::device
