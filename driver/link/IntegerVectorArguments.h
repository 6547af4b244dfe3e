#pragma once

#include "llvm/IR/PassManager.h"

namespace libspirv::link {

struct IntegerVectorArguments : llvm::PassInfoMixin<IntegerVectorArguments> {
  llvm::PreservedAnalyses run(llvm::Module &module, llvm::ModuleAnalysisManager &);
};

} // namespace libspirv::link
