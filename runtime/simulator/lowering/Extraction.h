// A module can hold hundreds of kernels. Only those that are launched are read and compiled.

#pragma once

#include "runtime/device/Gpu.h"

#include <filesystem>
#include <map>
#include <set>
#include <vector>

namespace llvm {
class Module;
} // namespace llvm

namespace libspirv::simulator {

struct Contents {
  std::set<std::string> kernels;
  /// The sizes of those that all kernels and the host share.
  std::map<std::string, size_t> variables;
};

Contents contentsOf(const llvm::Module &program);

/// The kernels with all that they need, also of `libraries`, but for the shared variables, which they only declare.
/// With no kernel named, it is the definitions of those.
std::unique_ptr<llvm::Module> extract(std::unique_ptr<llvm::Module> program, const std::set<std::string> &kernels,
                                      const std::vector<std::filesystem::path> &libraries, const device::Gpu &gpu);

} // namespace libspirv::simulator
