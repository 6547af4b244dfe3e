#pragma once

#include "runtime/simulator/findings/Finding.h"

#include <optional>

namespace libspirv::simulator {

/// Which findings the user wants. docs/checking.md has the forms.
class Filter {
public:
  /// `kernels` is a pattern, or empty for all. Throws for a bad line, with `fileName` and its number.
  Filter(std::string kernels, std::string_view suppressions, const std::string &fileName);

  [[nodiscard]] bool suppresses(const Finding &finding) const;

private:
  struct Suppression {
    /// Nothing stands for all.
    std::optional<Mistake> mistake;
    std::string pattern;
  };

  std::string kernels;
  std::vector<Suppression> suppressions;
};

} // namespace libspirv::simulator
