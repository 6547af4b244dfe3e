// The names of a family of instructions, with their variable parts named as the ISA manual names them.

#pragma once

#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Regex.h"

#include <optional>
#include <string>
#include <vector>

namespace libspirv::simulator {

struct Match {
  std::string name;
  llvm::StringMap<std::string> fields;

  /// Empty if the instruction does not have it.
  [[nodiscard]] std::string operator[](llvm::StringRef field) const { return fields.lookup(field); }
  [[nodiscard]] bool has(llvm::StringRef field) const { return !(*this)[field].empty(); }
  [[nodiscard]] unsigned number(llvm::StringRef field) const { return std::stoul((*this)[field]); }
};

/// A POSIX regular expression for a whole name, in which a dot is only a dot, and `(field:...)` names a group.
/// So "min(ftz:.ftz)?.(type:f32|f64)" finds that min.f32 has the type "f32", and no "ftz".
class Pattern {
public:
  explicit Pattern(llvm::StringRef text);

  [[nodiscard]] std::optional<Match> match(llvm::StringRef name) const;

private:
  llvm::Regex regex;
  /// For each group; empty where it has no name.
  std::vector<std::string> fields;
};

} // namespace libspirv::simulator
