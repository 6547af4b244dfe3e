#include "runtime/adapter/Observing.h"

#include "runtime/adapter/Platform.h"
#include "runtime/adapter/Settings.h"
#include "runtime/simulator/observers/Checks.h"
#include "runtime/simulator/observers/Counts.h"

#include <cstring>
#include <filesystem>
#include <fstream>
#include <iostream>

namespace libspirv::adapter {
namespace {

std::optional<simulator::Checks> checks;
std::optional<simulator::Counts> counts;
std::string countsFile;
bool hasFailed = false;

void fail(const std::string &problem) {
  complain(problem);
  hasFailed = true;
}

/// This runs after the program's own static objects are gone, since those may launch kernels too.
[[gnu::destructor]] void finishObserving() {
  if (counts && countsFile.empty())
    std::cerr << counts->table();
  else if (counts && !(std::ofstream(countsFile) << counts->json() << std::flush))
    fail(text("cannot write ", std::filesystem::path(countsFile), ": ", std::strerror(errno)));
  if (hasFailed) {
    // The standard library would do this only after us.
    std::cout.flush();
    std::clog.flush();
    std::wcout.flush();
    std::fflush(nullptr);
    std::_Exit(EXIT_FAILURE);
  }
}

} // namespace

simulator::Observation *startObserving() {
  static simulator::Observation observation;
  if (std::getenv(CheckVariable) && !checks)
    checks.emplace(observation, fail);
  if (const char *file = std::getenv(StatsVariable); file && !counts) {
    countsFile = file;
    observation.observers.push_back(&counts.emplace());
    observation.followsBlocks = true;
  }
  return observation.observers.empty() ? nullptr : &observation;
}

} // namespace libspirv::adapter
