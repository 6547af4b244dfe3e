#include "runtime/adapter/simulator/Observing.h"

#include "runtime/adapter/Platform.h"
#include "runtime/adapter/Reports.h"
#include "runtime/adapter/Settings.h"
#include "runtime/simulator/observers/Checks.h"
#include "runtime/simulator/observers/Counts.h"

namespace libspirv::adapter {
namespace {

void reportFinding(const std::string &finding) {
  complain(finding);
  reports::send(reports::Finding);
}

void reportCounts(const std::string &kernel, const simulator::Figures &figures) {
  std::string line = text(reports::Counted, ' ', kernel);
  for (const int64_t figure : figures)
    line += text(' ', figure);
  reports::send(line);
}

} // namespace

simulator::Observation *startObserving() {
  static simulator::Observation observation;
  static std::optional<simulator::Checks> checks;
  static std::optional<simulator::Counts> counts;
  if (std::getenv(CheckVariable) && !checks)
    checks.emplace(observation, reportFinding);
  if (std::getenv(StatsVariable) && !counts) {
    observation.observers.push_back(&counts.emplace(reportCounts));
    observation.followsBlocks = true;
  }
  return observation.observers.empty() ? nullptr : &observation;
}

} // namespace libspirv::adapter
