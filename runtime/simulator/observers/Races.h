#pragma once

#include "runtime/simulator/findings/Findings.h"
#include "runtime/simulator/observers/History.h"
#include "runtime/simulator/observers/Ordering.h"

#include "llvm/ADT/DenseMap.h"

#include <memory>

namespace libspirv::simulator {

/// Finds conflicting accesses that nothing orders.
class Races {
public:
  static constexpr size_t WordBytes = 4;

  explicit Races(Findings &findings) : findings(findings) {}

  void start(const ObservedLaunch &launch);
  void access(const WorkItem &workItem, const Access &access);
  void fence(const WorkItem &workItem, Order order) { ordering.fence(workItem, order); }
  void arrive(const WorkItem &workItem, const Barrier &barrier) { ordering.arrive(workItem, barrier); }
  void leave(const WorkItem &workItem, const Barrier &barrier) { ordering.leave(workItem, barrier); }

private:
  static constexpr size_t PageWords = 1024;

  struct Page {
    std::array<History, PageWords> words;
    bool isUsed;
  };

  Page &pageAt(uint64_t number);
  History &historyOf(uint64_t word);
  unsigned numberOf(const char *line);
  void check(const WorkItem &workItem, const Access &access, uint64_t word, unsigned bytes);
  void checkAny(const WorkItem &workItem, const Access &access);
  unsigned consultClock(const WorkItem &workItem, const Access &access, uint64_t word, unsigned doubtful,
                        unsigned conflicting);
  void report(const WorkItem &workItem, const Access &access, uint64_t word, const Record &earlier, unsigned bytes);

  Findings &findings;
  Ordering ordering;
  size_t firstSerial = 1, workItems = 0, groupSize = 0;
  llvm::DenseMap<uint64_t, std::unique_ptr<Page>> pages;
  std::array<std::pair<uint64_t, Page *>, 64> recent{};
  std::vector<const char *> lines;
  llvm::DenseMap<const char *, unsigned> lineNumbers;
};

} // namespace libspirv::simulator
