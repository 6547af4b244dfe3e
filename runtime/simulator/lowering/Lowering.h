#pragma once

#include "runtime/simulator/models/Model.h"

#include <deque>
#include <map>
#include <set>

namespace llvm {
class Module;
class TargetMachine;
} // namespace llvm

namespace libspirv::simulator {

/// Of the local memory that a launch adds.
constexpr size_t AddedAlignment = 128;

struct LoweredKernel {
  /// The symbol of its Entry.
  std::string entry;
  std::vector<size_t> parameterBytes;
};

struct LoweredModule {
  std::map<std::string, LoweredKernel> kernels;
  /// Of its variables. What a launch adds to local memory lies after them.
  size_t localBytes = 0, privateBytes = 0;
  /// The code holds the addresses of these.
  std::deque<Site> sites;
  std::set<std::string> locations;
};

/// Makes linked GPU code into code for `host` that runs on `machine`, and calls a model wherever it would need the GPU.
LoweredModule lowerForHost(llvm::Module &module, const Machine &machine, const llvm::TargetMachine &host);

} // namespace libspirv::simulator
