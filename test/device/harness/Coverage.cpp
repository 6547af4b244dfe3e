#include "test/device/harness/Coverage.h"

namespace libspirv::test {

std::set<std::string> exportsChecked(const Registration &registration, const Test &passed, uint64_t seed) {
  std::set<std::string> checked = passed.compared;
  const auto runWithout = [&](const std::set<std::string> &symbols) {
    passed.device.resetSimulation();
    Test test(passed.device, passed.library, seed);
    test.omitted = symbols;
    try {
      registration.body(test);
    } catch (const Error &) {
      test.missed.insert(test.lastCalled);
    }
    if (symbols.size() == 1 && !test.missed.empty())
      test.missed = symbols;
    std::ranges::set_intersection(symbols, test.missed, std::inserter(checked, checked.end()));
  };

  // Each of these has launches of its own, so one run serves them all.
  std::set<std::string> onlyCalled;
  std::ranges::set_difference(passed.called, passed.compared, std::inserter(onlyCalled, onlyCalled.end()));
  if (!onlyCalled.empty())
    runWithout(onlyCalled);
  for (const std::string &symbol : passed.reliedOn)
    runWithout({symbol});
  return checked;
}

} // namespace libspirv::test
