#pragma once

#include "utils/export/Table.h"

namespace libspirv {

/// What the host's `long` and plain `char` are. DPC++ has a file for each combination.
struct Variant {
  bool longIs64Bits = true;
  bool charIsSigned = true;
  /// Adds the names of the table's `earlier` rules.
  bool servesEarlierReleases = false;
};

struct ExportedName {
  std::string name;
  /// The OpenCL C symbol that it stands for. For a `long` of 32 bits that is the overload for `int`, if there is one.
  std::string definition;
};

bool isExported(const Table &table, llvm::StringRef symbol);

/// The names under which DPC++ calls what OpenCL C calls `symbol`, which the table exports.
llvm::Expected<std::vector<ExportedName>> exportedNames(const Table &table, llvm::StringRef symbol, Variant variant);

} // namespace libspirv
