// What a consumer's compiler does with the library, short of choosing instructions.

#pragma once

#include "runtime/device/Device.h"
#include "runtime/ir/CompilerOptions.h"
#include "runtime/ir/Ir.h"

#include "llvm/IR/LLVMContext.h"

#include <filesystem>

namespace libspirv::device {

struct LinkedModule {
  std::unique_ptr<llvm::LLVMContext> context;
  std::unique_ptr<llvm::Module> module;

  static LinkedModule read(const std::filesystem::path &file);
};

void throwIfError(llvm::Error error);

template <typename T> T valueOrThrow(llvm::Expected<T> value) {
  throwIfError(value.takeError());
  return std::forward<T>(*value);
}

/// Function bodies are read when they are needed.
std::unique_ptr<llvm::Module> openBitcode(const std::filesystem::path &file, llvm::LLVMContext &context);

bool isKernel(const llvm::Function &function);

void keepOnlyKernel(llvm::Module &module, const std::string &kernel);

std::unique_ptr<llvm::TargetMachine> createTargetMachine(const Gpu &gpu);

/// Links what `module` needs of each library in turn, answers the libraries' questions, and optimises for `gpu`.
void linkAndOptimize(llvm::Module &module, const std::vector<std::filesystem::path> &libraries, const Gpu &gpu,
                     const CompilerOptions &options);

} // namespace libspirv::device
