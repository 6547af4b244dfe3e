// Reading, transforming and writing modules, for all the tools.

#pragma once

#include "llvm/IR/Module.h"
#include "llvm/Support/Error.h"
#include "llvm/TargetParser/Triple.h"

#include <span>

namespace llvm {
class TargetMachine;
} // namespace llvm

namespace libspirv::ir {

inline llvm::StringRef textOf(std::span<const std::byte> bytes) {
  return {reinterpret_cast<const char *>(bytes.data()), bytes.size()};
}

/// As this LLVM's interfaces take one: a string up to LLVM 20, and since then a Triple.
inline auto tripleOf(const std::string &text) {
  return std::decay_t<decltype(std::declval<llvm::Module>().getTargetTriple())>(text);
}

inline llvm::Triple targetOf(const llvm::Module &module) { return llvm::Triple(module.getTargetTriple()); }

/// Bitcode or text.
llvm::Expected<std::unique_ptr<llvm::Module>> read(llvm::StringRef path, llvm::LLVMContext &context);

/// The same, but function bodies are read when they are needed.
llvm::Expected<std::unique_ptr<llvm::Module>> readLazily(llvm::StringRef path, llvm::LLVMContext &context);

/// Leaves no file behind if it fails.
llvm::Error write(const llvm::Module &module, llvm::StringRef path);

/// `pipeline` is in the syntax of `opt -passes`. No pass knows the target.
void runPasses(llvm::Module &module, llvm::StringRef pipeline);

/// Unlike runPasses, these do not link every pass that LLVM has into a program.
void optimize(llvm::Module &module, llvm::TargetMachine &machine);
void removeUnusedGlobals(llvm::Module &module);
/// Inlines what is marked alwaysinline, and keeps variables in registers.
void inlineAndPromote(llvm::Module &module, bool promotes = true);

} // namespace libspirv::ir
