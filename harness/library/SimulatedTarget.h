#pragma once

#include "harness/library/Target.h"
#include "runtime/simulator/Simulator.h"

#include "llvm/Support/TargetSelect.h"

namespace libspirv::device {

/// Inline, so that only a program that calls it links every back end of LLVM. The optimiser asks them for costs.
inline Target simulatedTarget(const std::string &gpu) {
  llvm::InitializeAllTargetInfos();
  llvm::InitializeAllTargets();
  llvm::InitializeAllTargetMCs();
  return Target(
      [&](const simulator::Options &options) { return simulator::createSimulator(Gpu::parse(gpu), options); });
}

} // namespace libspirv::device
