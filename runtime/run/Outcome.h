#pragma once

#include "runtime/simulator/observers/CountTable.h"

#include "llvm/Support/JSON.h"

#include <set>

namespace libspirv::run {

/// What all the processes of a run have reported. runtime/adapter/Reports.h has the form of a report.
struct Outcome {
  void add(const std::string &report);

  /// Such as "3 findings (2 race, 1 outside), and 1 suppressed". Empty if there is nothing to say.
  [[nodiscard]] std::string summary() const;
  [[nodiscard]] std::string json() const;

  bool hasErrors = false;
  llvm::json::Array findings;
  size_t suppressed = 0;
  /// Those that no program has received as an exception.
  std::set<std::string> faults;
  simulator::CountTable counts;
};

} // namespace libspirv::run
