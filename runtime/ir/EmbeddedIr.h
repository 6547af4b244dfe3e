// The IR that -fsycl-embed-ir puts beside a program's machine code.

#pragma once

#include "runtime/device/Gpu.h"
#include "runtime/device/Types.h"

#include <filesystem>
#include <functional>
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

/// Those of one device image.
struct EmbeddedKernels {
  Gpu gpu;
  std::vector<std::string> names;
};

/// Nothing, if the image of IR has no kernel. It may be compressed.
std::optional<EmbeddedKernels> kernelsOfImage(std::span<const std::byte> image);

/// Of an executable or a shared library. Any other file has none. Throws if the file has code for GPUs and no IR.
void forEachEmbeddedImage(const std::filesystem::path &file,
                          const std::function<void(std::span<const std::byte>)> &use);
std::vector<EmbeddedKernels> kernelsOfProgram(const std::filesystem::path &file);

/// Each GPU once, in the order of the images.
std::vector<Gpu> gpusOf(const std::vector<EmbeddedKernels> &images);

inline std::vector<Gpu> gpusOfProgram(const std::filesystem::path &file) { return gpusOf(kernelsOfProgram(file)); }

} // namespace libspirv::device
