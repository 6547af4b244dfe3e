// The IR that -fsycl-embed-ir puts beside a program's machine code.

#pragma once

#include "runtime/device/Gpu.h"
#include "runtime/device/Types.h"

#include <filesystem>
#include <optional>

namespace llvm {
class LLVMContext;
class Module;
} // namespace llvm

namespace libspirv::device {

/// Function bodies are read when they are needed, from `bitcode` itself. Throws if this LLVM cannot read it.
std::unique_ptr<llvm::Module> openEmbeddedIr(std::span<const std::byte> bitcode, llvm::LLVMContext &context);

/// Nothing, if the module has no kernel.
std::optional<Gpu> gpuOf(const llvm::Module &module);

/// Throws unless `gpu` runs the code for one of `builtFor`.
void requireCodeFor(const Gpu &gpu, const std::vector<Gpu> &builtFor, const std::string &subject = "the program");

/// The GPUs that an executable or a shared library has IR for. Any other file has none.
/// Throws if the file has code for GPUs and no IR.
std::vector<Gpu> gpusOfProgram(const std::filesystem::path &file);

struct ImagePair {
  bool isNvidia;
  std::span<const std::byte> machineCode, ir;
};

/// A file in this process's memory.
struct LoadedFile {
  /// Empty for the executable.
  std::string name;
  uintptr_t base;
  std::string programHeaders;

  auto operator<=>(const LoadedFile &) const = default;
};

/// Each image of machine code in it that has uncompressed IR.
std::vector<ImagePair> imagesOf(const LoadedFile &file);

} // namespace libspirv::device
