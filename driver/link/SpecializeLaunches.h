#pragma once

#include "utils/common/Assumptions.h"

#include "llvm/IR/PassManager.h"

#include <map>

namespace libspirv::link {

struct SpecializeLaunches : llvm::PassInfoMixin<SpecializeLaunches> {
  /// `assumed` gets the assumptions of each kernel that has got an entry.
  explicit SpecializeLaunches(std::map<std::string, common::Assumptions> &assumed) : assumed(assumed) {}

  llvm::PreservedAnalyses run(llvm::Module &module, llvm::ModuleAnalysisManager &);

private:
  std::map<std::string, common::Assumptions> &assumed;
};

} // namespace libspirv::link
