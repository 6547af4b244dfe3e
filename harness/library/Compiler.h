// What a consumer's compiler does with the library, short of choosing instructions.

#pragma once

#include "runtime/ir/Linking.h"

namespace libspirv::device {

void keepOnlyKernel(llvm::Module &module, const std::string &kernel);

std::unique_ptr<llvm::TargetMachine> createTargetMachine(const Gpu &gpu);

/// Links what `module` needs of each library in turn, answers the libraries' questions, and optimises for `gpu`.
void linkAndOptimize(llvm::Module &module, const std::vector<std::filesystem::path> &libraries, const Gpu &gpu,
                     const CompilerOptions &options);

} // namespace libspirv::device
