#pragma once

#include "runtime/simulator/findings/Finding.h"
#include "runtime/simulator/observation/Regions.h"

#include <set>

namespace libspirv::simulator {

/// Words what the checks find, once for each place. Any thread may report for the host.
class Findings {
public:
  using Tell = std::function<void(const Finding &)>;

  explicit Findings(Tell tell) : tell(std::move(tell)) {}

  void start(const ObservedLaunch &started) {
    launch = &started;
    seen = &seenByKernel[started.kernel];
  }

  void forget() { seenByKernel.clear(); }

  /// In the running kernel. `describe` is called only if this mistake has not been found at these lines before.
  template <typename Describe>
  void report(Mistake mistake, const char *line, const char *otherLine, const Describe &describe) {
    if (seen->emplace(mistake, std::min(line, otherLine, std::less()), std::max(line, otherLine, std::less())).second)
      tell({mistake, launch->kernel, describe()});
  }

  void reportForHost(Mistake mistake, const std::string &kernel, const CallStack &place, const CallStack &otherPlace,
                     const std::function<Description()> &describe);

  /// Such as "global id (1,0,0) writes".
  [[nodiscard]] Note byWorkItem(size_t workItem, const std::string &verb, const char *line) const;
  /// Such as "4 bytes at offset 8 of allocation 1 (...)". Without `bytes` it has only the offset.
  static Note inRegion(const Region &region, int64_t offset, size_t bytes = 0);

  static std::string verbFor(bool writes, bool isAtomic);

private:
  using Places = std::set<std::tuple<Mistake, const char *, const char *>>;

  Tell tell;
  const ObservedLaunch *launch = nullptr;
  std::map<std::string, Places> seenByKernel;
  Places *seen = nullptr;

  std::mutex hostLock;
  std::set<std::tuple<Mistake, CallStack, CallStack>> seenStacks;
  std::set<std::string> seenLines;
};

} // namespace libspirv::simulator
