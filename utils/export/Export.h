#pragma once

#include "utils/export/Names.h"

namespace llvm {
class Module;
} // namespace llvm

namespace libspirv {

/// Hides and inlines what the table does not export. The exports keep their OpenCL C names.
llvm::Error prepareLibrary(llvm::Module &module, const Table &table);

/// Makes of a prepared module the library that consumers link.
llvm::Error nameExports(llvm::Module &module, const Table &table, Variant variant);

} // namespace libspirv
