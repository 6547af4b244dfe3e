#pragma once

#include <string>

namespace libspirv::device {

/// The kernel's name as its source has it, without what DPC++ wraps around it. A lambda's is such as `main::lambda#2`.
std::string shortKernelName(const std::string &entry);

/// "kernel 'NAME'"
std::string describeKernel(const std::string &entry);

} // namespace libspirv::device
