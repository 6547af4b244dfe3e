#pragma once

#include "utils/export/Names.h"

namespace llvm {
class Module;
} // namespace llvm

namespace libspirv {

/// Hides and inlines what the table does not export. The exports keep their OpenCL C names.
llvm::Error prepareLibrary(llvm::Module &module, const Table &table);

/// Makes of a prepared module the library that consumers link, has `use` read that, and turns it back. A copy for each
/// variant would take a third of the export's time.
llvm::Error withExportsNamed(llvm::Module &module, const Table &table, Variant variant,
                             llvm::function_ref<llvm::Error()> use);

} // namespace libspirv
