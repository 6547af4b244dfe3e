// What libspirv-icpx adds to a command that has an NVIDIA or AMD target. cmake/LibspirvTargets.cmake gives CMake's
// targets those of them that decide what a program computes.

#pragma once

#include "driver/icpx/Compiler.h"

namespace libspirv::icpx {

struct Additions {
  /// These go before the user's arguments, so that the user's win.
  Words first;
  /// These go after them: folders to search last, and what takes a flag of the user's from the GPUs' code.
  Words last;
};

/// The user can leave these out, to find a fault.
struct Parts {
  bool overlay, stage;
};

Additions additionsForGpus(const Compiler &compiler, const Plan &plan, Parts wanted);

} // namespace libspirv::icpx
