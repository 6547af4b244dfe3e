// What the user's arguments ask of icpx.

#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <optional>
#include <set>
#include <string>
#include <vector>

namespace libspirv::icpx {

class Command {
public:
  /// Reads response files too.
  explicit Command(llvm::ArrayRef<const char *> arguments);

  /// In these a name that ends in = stands for the option with any value.
  [[nodiscard]] bool has(std::initializer_list<llvm::StringRef> names) const;
  /// Whether the last of all these is one of `on`.
  [[nodiscard]] bool isOn(std::initializer_list<llvm::StringRef> on, std::initializer_list<llvm::StringRef> off) const;
  [[nodiscard]] std::optional<std::string> valueOf(llvm::StringRef name) const;

  [[nodiscard]] bool isSycl() const { return isOn({"-fsycl"}, {"-fno-sycl"}); }
  [[nodiscard]] bool links() const;
  [[nodiscard]] bool isForNvidia() const;
  [[nodiscard]] bool isForAmd() const;
  [[nodiscard]] std::set<std::string> amdGpus() const;
  [[nodiscard]] bool hasFastMath() const;
  [[nodiscard]] bool hasNarrowLong() const;
  [[nodiscard]] bool hasUnsignedChar() const;
  /// The objects and archives that it names.
  [[nodiscard]] std::vector<std::string> linkerInputs() const;

private:
  [[nodiscard]] std::string targets() const;
  [[nodiscard]] std::string host() const;

  std::vector<std::string> words;
};

} // namespace libspirv::icpx
