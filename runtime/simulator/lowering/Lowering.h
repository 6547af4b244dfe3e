#pragma once

#include "runtime/simulator/lowering/Pointers.h"
#include "runtime/simulator/models/Model.h"
#include "runtime/simulator/observers/Definedness.h"

#include <deque>
#include <map>
#include <set>

namespace llvm {
class Module;
class TargetMachine;
} // namespace llvm

namespace libspirv::simulator {

/// Of the local memory that a launch adds.
constexpr size_t AddedLocalAlignment = 128;

struct LoweredKernel {
  /// The symbol of its Entry.
  std::string entry;
  std::vector<size_t> parameterBytes;
  std::vector<ArgumentPlace> pointers;
};

struct LoweredModule {
  std::map<std::string, LoweredKernel> kernels;
  /// Of its variables. What a launch adds to local memory lies after them.
  size_t localBytes = 0, privateBytes = 0;
  /// If the Observation has Regions, gaps lie between the variables, and so they end later.
  std::vector<LocalVariable> localVariables;
  size_t localEnd = 0;
  /// The code holds the addresses of these.
  std::deque<Site> sites;
  std::set<std::string> locations;
};

/// Makes linked GPU code into code for `host` that runs on `machine`, and calls a model wherever it would need the GPU.
/// The symbols of its entries begin with `prefix`.
LoweredModule lowerForHost(llvm::Module &module, const Machine &machine, Observation *observation,
                           Definedness *definedness, const llvm::TargetMachine &host, const std::string &prefix);

} // namespace libspirv::simulator
