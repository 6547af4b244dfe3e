// The rules of libspirv/exports.txt.

#pragma once

#include "utils/mangling/Mangling.h"

#include "llvm/Support/Error.h"
#include "llvm/Support/GlobPattern.h"
#include "llvm/Support/MemoryBufferRef.h"

namespace libspirv {

struct Patterns {
  std::vector<llvm::GlobPattern> globs;

  [[nodiscard]] bool match(llvm::StringRef name) const;
};

/// The types that earlier releases of DPC++ give to the leading parameters of some functions.
struct EarlierSpelling {
  Patterns names;
  /// An empty one is unchanged, and {"K"} makes what a pointer points to constant.
  std::vector<mangling::Type> parameters;
};

/// Refers to the text that it was read from.
struct Table {
  Patterns exports;
  Patterns imports;
  /// Declarations, whose `templateArguments` are as many as they should be, but empty.
  std::vector<mangling::Signature> templates;
  std::vector<EarlierSpelling> earlierSpellings;

  static llvm::Expected<Table> parse(llvm::MemoryBufferRef text);
};

} // namespace libspirv
