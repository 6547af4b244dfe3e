#pragma once

#include "runtime/simulator/findings/Findings.h"
#include "runtime/simulator/observation/Observation.h"

#include "llvm/ADT/DenseSet.h"

namespace libspirv::simulator {

/// Finds uses of memory that was never written, and of a shuffle's undefined result. Both hold the marker, so copies
/// need no tracking. Within a function, lowering/UndefinedValues.cpp follows what is computed from them.
///
/// A set of elements has a bit for each. A word that the program itself gives the marker's value is noted as defined.
class Definedness {
public:
  enum Use : uint8_t { Branch, Address, Result, Atomic };
  enum Stored : uint8_t { Computed, CopiedNumber, CopiedBytes };

  Definedness(Observation &observation, Findings &findings) : observation(observation), findings(findings) {}

  void start(const ObservedLaunch &launch);

  /// These come after the access. This returns the undefined elements.
  uint64_t loaded(uint64_t address, unsigned elementBytes, unsigned count);
  /// A copy may be of padding or of a member that is not yet set. So only that of a number from local memory is a use.
  void stored(uint64_t address, unsigned elementBytes, unsigned count, uint64_t undefined, Stored kind);
  void copied(uint64_t to, uint64_t from, size_t bytes);
  /// Any thread may call this. The host's ordinary memory counts as defined.
  void copiedByCommand(uint64_t to, uint64_t from, size_t bytes, bool isFromRegion);

  /// The running work-item gives the marker to a shuffle, or gets it from one.
  void passed(bool isUndefined);
  void received();

  void used(Use use);
  void approach(const Access &access);

private:
  /// Where a work-item last got an undefined value. One that has got none cannot use one.
  struct Origin {
    size_t owner = ~size_t{0}, workItem = 0;
    const char *line = nullptr;
    /// Null for a shuffle.
    const Region *region = nullptr;
    int64_t offset = 0;
    bool isLocal = false;
  };

  Origin &originOf(const WorkItem &workItem);
  bool hasOrigin();
  bool isUndefined(uint64_t word, unsigned elementBytes);
  void setDefined(uint64_t word, bool isDefined);

  Observation &observation;
  Findings &findings;
  size_t groupSize = 0;
  std::vector<Origin> origins;
  std::optional<Origin> lastPassed;
  bool shufflesMarker = false;

  std::mutex lock;
  llvm::DenseSet<uint64_t> definedMarkers;
};

} // namespace libspirv::simulator
