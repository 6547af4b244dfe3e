#pragma once

#include "runtime/simulator/models/Model.h"

#include <deque>
#include <map>

namespace llvm {
class DataLayout;
class Module;
class Triple;
} // namespace llvm

namespace libspirv::simulator {

struct LoweredKernel {
  /// A host function that takes an array of pointers to the kernel's arguments.
  std::string entry;
  std::vector<size_t> parameterBytes;
};

struct LoweredModule {
  std::map<std::string, LoweredKernel> kernels;
  size_t localBytes = 0;
  /// The code holds their addresses.
  std::deque<Site> sites;
};

/// Makes linked GPU code into host code that calls a model wherever it would need the GPU.
LoweredModule lowerForHost(llvm::Module &module, const device::Gpu &gpu, const llvm::Triple &host,
                           const llvm::DataLayout &hostLayout);

} // namespace libspirv::simulator
