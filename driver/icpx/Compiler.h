// The user's DPC++, and which of our files fits it.

#pragma once

#include "driver/icpx/Plan.h"

namespace libspirv::icpx {

/// How a compiler spells the builtins. docs/versions.md has the releases of each.
enum class Names { Earlier, Released, Intermediate, Development };

struct Compiler {
  std::filesystem::path root;
  Names names;
  /// Its own LLVM, and the latest whose bitcode it reads. Zero if its installation does not say.
  int llvm = 0, readsLlvm = 0;

  /// Throws if none of our files can serve it.
  static Compiler identify(const std::filesystem::path &program, const Plan &plan);

  /// Throws if that file was not built.
  [[nodiscard]] std::filesystem::path libraryFor(llvm::StringRef triple, const Plan &plan) const;

  /// Intel's release keeps its tools in a folder of their own, and the open-source one does not.
  [[nodiscard]] std::filesystem::path toolFolder() const;
};

/// The folder that has bin/libspirv-icpx, and the one with what that runs and includes.
std::filesystem::path ownPrefix();
std::filesystem::path helperFolder();

/// The toolchain that libspirv was built with. A package has none.
struct BuiltWith {
  std::filesystem::path icpx, cuda, rocm;
  /// With these that icpx finds the host's toolchain.
  Words hostFlags;

  static const BuiltWith &get();
};

/// The one that LIBSPIRV_ICPX names, or else each icpx on PATH, each open-source DPC++ there, and that of our build.
std::vector<std::filesystem::path> compilerCandidates();

} // namespace libspirv::icpx
