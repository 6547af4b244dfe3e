#pragma once

#include "utils/export/Table.h"

namespace llvm {
class Module;
} // namespace llvm

namespace libspirv {

/// Turns the linked sources into the library that consumers link.
llvm::Error exportLibrary(llvm::Module &module, const Table &table);

} // namespace libspirv
