// The parts of CUDA and ROCm that DPC++ needs. It would take the first that it finds, usable or not.

#pragma once

#include "utils/icpx/Compiler.h"

namespace libspirv::icpx {

/// Each gives the arguments to add, or throws with what is missing. What the command names itself is taken.
std::vector<std::string> cudaArguments(const Compiler &compiler, const Command &command);
std::vector<std::string> rocmArguments(const Compiler &compiler, const Command &command);

} // namespace libspirv::icpx
