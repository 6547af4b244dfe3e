#pragma once

#include "runtime/simulator/observers/Regions.h"

#include <set>

namespace libspirv::simulator {

/// Words what the checks find, once for each place.
class Findings {
public:
  explicit Findings(std::function<void(const std::string &)> tell) : tell(std::move(tell)) {}

  void start(const ObservedLaunch &started) {
    launch = &started;
    seen = &seenByKernel[started.kernel];
  }

  void forget() { seenByKernel.clear(); }

  /// `kind` is a string literal. `describe` is called only if this kind has not been found at these lines before.
  template <typename Describe>
  void report(const char *kind, const char *line, const char *otherLine, const Describe &describe) {
    if (seen->insert({kind, std::min(line, otherLine, std::less()), std::max(line, otherLine, std::less())}).second)
      tell(device::text(device::describeKernel(launch->kernel), ": ", kind, ": ", describe()));
  }

  /// Such as "global id (1,0,0) writes at x.cpp:7".
  [[nodiscard]] std::string deed(size_t item, const std::string &verb, const char *line) const;

  static std::string verbFor(bool writes, bool isAtomic);

private:
  using Places = std::set<std::array<const char *, 3>>;

  std::function<void(const std::string &)> tell;
  const ObservedLaunch *launch = nullptr;
  std::map<std::string, Places> seenByKernel;
  Places *seen = nullptr;
};

} // namespace libspirv::simulator
