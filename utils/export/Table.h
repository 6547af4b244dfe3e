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

/// Refers to the text that it was read from.
struct Table {
  Patterns exports;
  Patterns imports;
  /// Declarations, whose `templateArguments` are as many as they should be, but empty.
  std::vector<mangling::Signature> templates;

  static llvm::Expected<Table> parse(llvm::MemoryBufferRef text);
};

} // namespace libspirv
