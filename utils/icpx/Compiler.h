// The user's DPC++, and which of our files fits it.

#pragma once

#include "utils/icpx/Command.h"

#include <filesystem>

namespace libspirv::icpx {

/// How a compiler spells the builtins. docs/use.md has the releases of each.
enum class Names { Earlier, Released, Intermediate, Development };

struct Compiler {
  std::filesystem::path root;
  Names names;

  /// Throws if none of our files can serve it.
  static Compiler identify(const std::filesystem::path &program);

  /// Throws if that file was not built.
  [[nodiscard]] std::filesystem::path libraryFor(const std::string &triple, const Command &command) const;
};

/// The folder that has bin/libspirv-icpx.
std::filesystem::path ownPrefix();

/// From LIBSPIRV_ICPX, else PATH, else our own build.
std::filesystem::path findIcpx();

} // namespace libspirv::icpx
