#pragma once

#include "runtime/device/Device.h"

#include <filesystem>
#include <optional>

namespace libspirv::device {

/// Numbered as both targets number them.
enum class Space { Generic = 0, Global = 1, Local = 3, Constant = 4, Private = 5 };

struct Type {
  Scalar scalar;
  unsigned width = 1;
  /// Set for a pointer to such values.
  std::optional<Space> pointsInto = std::nullopt;

  bool operator==(const Type &) const = default;
};

/// A function that the library defines. An opaque value, such as an event, is a U64. Where the symbol does not say
/// whether an integer is signed, as it does not for most results, the type here is unsigned.
struct Export {
  std::string symbol;
  std::string name;
  std::optional<Type> result;
  std::vector<Type> parameters;
  /// A copy of another export, under the name that has `long long` or plain `char`.
  bool isRespelt = false;
};

/// A generated kernel, in which each work-item calls one export with arguments of its own:
///
///     kernel(results, active, memory, uint memoryBytes, arguments...)
///
/// All but `memory` are arrays by work-item: group by group, with x varying fastest. An item calls only if its byte of
/// `active` is set. A pointer argument is given as a 64-bit offset into `memory`. If it points into local or private
/// memory, each group or item works on a copy of its equal share of `memory`, which is copied back afterwards.
struct Caller {
  const Export *callee;
  /// Where generic pointers point.
  Space generic = Space::Global;

  static constexpr size_t MaxGroupShare = 32768, MaxItemShare = 512;

  [[nodiscard]] std::string kernelName() const { return text("call", int(generic), callee->symbol); }
};

/// The choices of the user's compiler that reach the library.
struct CompilerOptions {
  bool flushToZero = false;
  bool idsFitInInt = true;
};

/// OpenCL C has no 64-bit `long long`, so a kernel reaches those exports by having its calls renamed.
enum class Spelling { AsWritten, Respelt };

/// A libspirv file, and what a consumer's compiler links beside it for one GPU.
class Library {
public:
  /// `root` is a build folder or a staged one. `file` replaces our library in it.
  Library(const std::filesystem::path &root, Gpu gpu, const std::filesystem::path &file = {});

  [[nodiscard]] const std::vector<Export> &exports() const { return allExports; }

  /// A bitcode file that the build put beside the vendor's libraries.
  [[nodiscard]] std::filesystem::path deviceFile(const std::string &name) const { return folder / (name + ".bc"); }

  [[nodiscard]] std::unique_ptr<Program> load(Device &device, const std::vector<Caller> &callers,
                                              const CompilerOptions &options = {}) const;

  /// Loads one kernel of a bitcode file. Adds the symbols of the exports that it calls to `called`.
  [[nodiscard]] std::unique_ptr<Program> load(Device &device, const std::filesystem::path &file,
                                              const std::string &kernel, std::vector<std::string> &called,
                                              Spelling spelling = Spelling::AsWritten) const;

  /// The callers alone, as bitcode for another compiler to link.
  void writeCallers(const std::vector<Caller> &callers, const std::string &path) const;

private:
  [[nodiscard]] LinkedModule generate(const std::vector<Caller> &callers) const;
  [[nodiscard]] std::unique_ptr<Program> load(Device &device, LinkedModule linked,
                                              const CompilerOptions &options) const;

  Gpu gpu;
  std::filesystem::path folder, file;
  std::vector<Export> allExports;
};

/// The build or staged folder that the running program belongs to.
inline std::filesystem::path rootOfExecutable() {
  return std::filesystem::canonical("/proc/self/exe").parent_path().parent_path();
}

} // namespace libspirv::device
