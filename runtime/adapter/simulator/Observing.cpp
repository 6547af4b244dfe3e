#include "runtime/adapter/simulator/Observing.h"

#include "runtime/adapter/Platform.h"
#include "runtime/adapter/Reports.h"
#include "runtime/adapter/Settings.h"
#include "runtime/simulator/Checks.h"
#include "runtime/simulator/findings/Filter.h"
#include "runtime/simulator/observers/Counts.h"

namespace libspirv::adapter {
namespace {

simulator::Observation observation;

std::string setting(const char *variable) { return std::getenv(variable) ? std::getenv(variable) : ""; }

/// Read when the adapter is loaded, since a program may change its environment. A finding may come while it exits.
const simulator::Filter &TheFilter =
    *new simulator::Filter(setting(KernelsVariable), setting(SuppressionsVariable), "");

void reportCounts(const std::string &kernel, const simulator::Figures &figures) {
  std::string line = text(reports::Counted, ' ', kernel);
  for (const int64_t figure : figures)
    line += text(' ', figure);
  reports::send(line);
}

void reportFinding(const simulator::Finding &finding) {
  if (TheFilter.suppresses(finding))
    return reports::send(reports::Suppressed);
  complain(finding.text());
  reports::send(text(reports::Finding, ' ', finding.json()));
  if (std::getenv(DebugVariable) && !observation.stopRunningWorkItem())
    std::raise(SIGTRAP);
}

} // namespace

void startObserving(simulator::Options &options) {
  static std::optional<simulator::Checks> checks;
  static std::optional<simulator::Counts> counts;
  if (std::getenv(CheckVariable) && !checks)
    checks.emplace(observation, reportFinding).attachTo(options);
  if (std::getenv(StatsVariable) && !counts) {
    observation.observers.push_back(&counts.emplace(reportCounts));
    observation.followsBlocks = true;
    options.observation = &observation;
  }
  options.report = reportFinding;
}

} // namespace libspirv::adapter
