#pragma once

#include "utils/export/Table.h"

namespace libspirv {

/// The names under which DPC++ calls what OpenCL C calls `symbol`. None if the table does not export it.
llvm::Expected<std::vector<std::string>> exportedNames(const Table &table, llvm::StringRef symbol);

} // namespace libspirv
