#pragma once

#include "llvm/IR/PassManager.h"

namespace libspirv::link {

struct ReadOnlyLoads : llvm::PassInfoMixin<ReadOnlyLoads> {
  llvm::PreservedAnalyses run(llvm::Function &function, llvm::FunctionAnalysisManager &);
};

} // namespace libspirv::link
