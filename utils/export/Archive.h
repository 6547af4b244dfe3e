#pragma once

#include "llvm/Support/Error.h"

namespace llvm {
class Module;
} // namespace llvm

namespace libspirv {

/// Writes the library as an archive with a member for each family of overloads, and the helpers that it uses.
llvm::Error writeArchive(llvm::Module &library, llvm::StringRef path);

} // namespace libspirv
