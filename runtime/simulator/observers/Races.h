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
  void access(const Item &item, const Access &access);
  void fence(const Item &item, Order order) { ordering.fence(item, order); }
  void arrive(const Item &item, const Barrier &barrier) { ordering.arrive(item, barrier); }
  void leave(const Item &item, const Barrier &barrier) { ordering.leave(item, barrier); }

private:
  static constexpr size_t PageWords = 1024;

  struct Page {
    std::array<History, PageWords> words;
    bool isUsed;
  };

  Page &pageAt(uint64_t number);
  History &historyOf(uint64_t word);
  unsigned numberOf(const char *line);
  void check(const Item &item, const Access &access, uint64_t word, unsigned bytes);
  void checkAny(const Item &item, const Access &access);
  unsigned consultClock(const Item &item, const Access &access, uint64_t word, unsigned doubtful, unsigned conflicting);
  void report(const Item &item, const Access &access, uint64_t word, const Record &earlier, unsigned bytes);

  Findings &findings;
  Ordering ordering;
  size_t firstSerial = 1, items = 0, groupSize = 0;
  llvm::DenseMap<uint64_t, std::unique_ptr<Page>> pages;
  std::array<std::pair<uint64_t, Page *>, 64> recent{};
  std::vector<const char *> lines;
  llvm::DenseMap<const char *, unsigned> lineNumbers;
};

} // namespace libspirv::simulator
