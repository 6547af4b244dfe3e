#pragma once

#include "llvm/IR/PassManager.h"
#include "llvm/IR/Value.h"

namespace libspirv::link {

/// Whether a value of a kernel depends only on its arguments and on its work-group.
bool isUniform(llvm::Value *value, unsigned depth = 0);

struct SharedAddresses : llvm::PassInfoMixin<SharedAddresses> {
  llvm::PreservedAnalyses run(llvm::Module &module, llvm::ModuleAnalysisManager &);
};

} // namespace libspirv::link
