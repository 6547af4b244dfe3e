// The functions that a library defines, with the types that their symbols and their IR give them.

#pragma once

#include "runtime/device/Types.h"

#include <optional>
#include <string>

namespace llvm {
class Module;
} // namespace llvm

namespace libspirv::device {

struct Type {
  Scalar scalar;
  unsigned width = 1;
  /// Set for a pointer to such values.
  std::optional<Space> pointsInto = std::nullopt;

  bool operator==(const Type &) const = default;
};

/// A function that the library defines. An opaque value, such as an event, is a U64. Where the symbol does not say
/// whether an integer is signed, as it does not for most results, the type here is unsigned.
struct Export {
  std::string symbol;
  std::string name;
  std::optional<Type> result;
  std::vector<Type> parameters;
  /// A copy of another export, under the name that has `long long` or plain `char`.
  bool isRespelt = false;
  /// Its name has other types here than on x86-64 Linux.
  bool dependsOnHost = false;
};

/// What `long` and `char` are comes from the file's name, as DPC++ chooses the file by them.
std::vector<Export> exportsOf(const llvm::Module &library);

/// Has `module` call the respelt copy of each export that has one.
void respellCalls(llvm::Module &module, const std::vector<Export> &exports);

} // namespace libspirv::device
