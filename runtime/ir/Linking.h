// What a consumer's compiler does to join device code and its libraries.

#pragma once

#include "runtime/device/Error.h"
#include "runtime/device/Gpu.h"
#include "runtime/ir/CompilerOptions.h"
#include "utils/ir/Ir.h"

#include <filesystem>

namespace libspirv::device {

void throwIfError(llvm::Error error);

template <typename T> T valueOrThrow(llvm::Expected<T> value) {
  throwIfError(value.takeError());
  return std::forward<T>(*value);
}

/// Function bodies are read when they are needed.
std::unique_ptr<llvm::Module> openBitcode(const std::filesystem::path &file, llvm::LLVMContext &context);

bool isKernel(const llvm::Function &function);

/// Gives `module` the definitions that it lacks and `library` has, with all that those need.
void linkWhatIsNeeded(llvm::Module &module, std::unique_ptr<llvm::Module> library);

/// The same from each file in turn, as long as a call is open. To open one takes longer than to compile most kernels.
void linkLibraries(llvm::Module &module, const std::vector<std::filesystem::path> &files);

/// Tells the libraries which GPU they are on, where they ask by reflection or through ROCm's control variables.
void answerQuestions(llvm::Module &module, const Gpu &gpu, const CompilerOptions &options);

} // namespace libspirv::device
