#pragma once

#include <algorithm>
#include <cstdint>
#include <xmmintrin.h>

namespace libspirv::simulator {

/// An access to a word of four bytes.
struct Record {
  /// Of the work-item. They are numbered on from launch to launch, so that nothing needs clearing.
  uint32_t serial;
  uint32_t epoch, line;
  /// A bit for each byte of the word.
  uint32_t bytes;
  bool reads, writes, isAtomic;
};

/// Four records of one word, packed so that all are examined at once.
class alignas(32) History {
public:
  static constexpr unsigned SerialBits = 28, EpochBits = 18, LineBits = 11;

  /// All ones for each record that is in the set.
  using Set = int32_t __attribute__((vector_size(16)));

  /// A bit for each place.
  // NOLINTNEXTLINE(portability-simd-intrinsics): the simulator runs on x86-64.
  static unsigned placesOf(Set set) { return _mm_movemask_ps(reinterpret_cast<__m128>(set)); }

  [[nodiscard]] Record at(unsigned place) const {
    const uint32_t who = whos[place], how = hows[place];
    return {who & Serial,      how & Epoch,        how >> EpochBits & Line, who >> SerialBits,
            bool(how & Reads), bool(how & Writes), bool(how & Atomic)};
  }

  void set(unsigned place, const Record &record) {
    const Set chosen = Places == place;
    whos = chosen ? whoOf(record) : whos;
    hows = chosen ? howOf(record) : hows;
  }

  [[nodiscard]] Set by(uint32_t serial) const { return (whos & Serial) == serial; }
  [[nodiscard]] Set by(uint32_t first, uint32_t count) const { return (whos & Serial) - first < count; }
  [[nodiscard]] Set until(uint32_t epoch) const { return Set(hows & Epoch) <= int32_t(epoch); }

  [[nodiscard]] Set conflictingWith(const Record &record) const {
    const uint32_t how = howOf(record);
    const Words commonBytes = whos & whoOf(record) & ~Serial;
    // This has Writes where either access writes, and Atomic where both are atomic.
    const Words together = (hows | (how & Writes)) & (Writes | (how & Atomic));
    return (commonBytes != 0) & (together == Writes);
  }

  /// Whatever conflicts with one of these conflicts with the record too. A write covers no read, since another write of
  /// the same value would be excused.
  [[nodiscard]] Set coveredBy(const Record &record) const {
    const Words otherBytes = whos & ~whoOf(record) & ~Serial;
    const Words otherVerbs = hows & ~howOf(record) & (Reads | Writes);
    const Words plainBesideAtomic = ~hows & howOf(record) & Atomic;
    return (otherBytes | otherVerbs | plainBesideAtomic) == 0;
  }

  /// That of the nearest work-item, since what orders this work-item most likely orders that too. A plain write is the last.
  [[nodiscard]] unsigned leastUseful(uint32_t serial) const {
    const Set difference = Set(whos & Serial) - int32_t(serial), distance = difference < 0 ? -difference : difference;
    static_assert(Atomic >> 1 == Writes);
    const Words plainWrite = hows & ~hows >> 1 & Writes;
    // From the high bits down, so that the least of them also says its place.
    const Words worth = plainWrite | Words(distance) << 2 | Places;
    return std::min(std::min<uint32_t>(worth[0], worth[1]), std::min<uint32_t>(worth[2], worth[3])) % 4;
  }

private:
  using Words = uint32_t __attribute__((vector_size(16)));

  static constexpr Words Places = {0, 1, 2, 3};
  // A `who` has the serial, and above it the bytes. A `how` has the epoch, the line, and the three flags.
  static constexpr uint32_t Serial = (1 << SerialBits) - 1, Epoch = (1 << EpochBits) - 1, Line = (1 << LineBits) - 1,
                            Reads = 1U << 29, Writes = 1U << 30, Atomic = 1U << 31;

  static uint32_t whoOf(const Record &record) { return record.serial | record.bytes << SerialBits; }
  static uint32_t howOf(const Record &record) {
    return record.epoch | record.line << EpochBits | record.reads * Reads | record.writes * Writes |
           record.isAtomic * Atomic;
  }

  Words whos, hows;
};

} // namespace libspirv::simulator
