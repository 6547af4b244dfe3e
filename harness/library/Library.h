#pragma once

#include "harness/library/Callers.h"
#include "harness/library/Root.h"
#include "harness/library/Target.h"
#include "runtime/ir/CompilerOptions.h"

#include "llvm/IR/LLVMContext.h"
#include "llvm/IR/Module.h"

#include <filesystem>
#include <optional>

namespace libspirv::device {

/// OpenCL C has no 64-bit `long long`, so a kernel reaches those exports by having its calls renamed.
enum class Spelling { AsWritten, Respelt };

/// A libspirv file, and what a consumer's compiler links beside it for one GPU.
class Library {
public:
  /// `root` is a build folder or a staged one. `file` replaces our library in it.
  Library(const std::filesystem::path &root, Gpu gpu, const std::filesystem::path &file = {});

  [[nodiscard]] const std::vector<Export> &exports() const { return allExports; }

  /// Puts in place of each callee the first that has the very same IR, as a respelt copy does, and often an unsigned
  /// overload. Their callers then have one kernel, and half of the compiling is saved.
  [[nodiscard]] std::vector<Caller> sharingKernels(std::vector<Caller> callers) const;

  /// A bitcode file that the build put beside the vendor's libraries.
  [[nodiscard]] std::filesystem::path deviceFile(const std::string &name) const { return folder / (name + ".bc"); }

  [[nodiscard]] std::unique_ptr<Executable> load(Target &device, const std::vector<Caller> &callers,
                                                 const CompilerOptions &options = {}) const;

  /// Loads one kernel of a bitcode file. Its calls of the export `omitted` do nothing, and give zero.
  [[nodiscard]] std::unique_ptr<Executable> load(Target &device, const std::filesystem::path &file,
                                                 const std::string &kernel, Spelling spelling = Spelling::AsWritten,
                                                 const std::string &omitted = {}) const;

  /// The callers alone, as bitcode for another compiler to link.
  void writeCallers(const std::vector<Caller> &callers, const std::string &path) const;

private:
  [[nodiscard]] std::unique_ptr<llvm::Module> read(const std::filesystem::path &file) const;
  [[nodiscard]] std::unique_ptr<llvm::Module> moduleOf(const std::vector<Caller> &callers) const;
  [[nodiscard]] std::unique_ptr<Executable> linkAndLoad(Target &device, llvm::Module &module,
                                                        const CompilerOptions &options) const;

  Gpu gpu;
  std::filesystem::path folder;
  llvm::LLVMContext context;
  /// It stays open, since to open it takes longer than most tests.
  std::unique_ptr<llvm::Module> library;
  std::vector<Export> allExports;
};

} // namespace libspirv::device
