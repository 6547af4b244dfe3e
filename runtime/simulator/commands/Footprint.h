#pragma once

#include "runtime/simulator/observation/Regions.h"

namespace libspirv::simulator {

constexpr size_t PageBytes = 4096;

/// The bytes of one page that a command uses.
struct PageUse {
  /// An update is an atomic write. Two of those do not conflict.
  enum Way : uint8_t { Read, Write, Update };
  using Bytes = std::array<uint64_t, PageBytes / 64>;

  std::array<Bytes, 3> ways{};
  /// Null in the host's ordinary memory.
  const Region *region = nullptr;
  /// For such a page: nothing else lies in it, and it is no stack.
  bool mayBeClosed = false;

  /// `count` may reach beyond the page.
  void add(Way way, size_t first, size_t count) {
    for (const size_t end = std::min(first + count, PageBytes); first < end; first = (first | 63) + 1)
      ways[way][first / 64] |= ~uint64_t{0} >> (64 - std::min<size_t>(end - first, 64)) << first % 64;
  }

  [[nodiscard]] bool has(Way way, size_t byte) const { return ways[way][byte / 64] >> byte % 64 & 1; }
  [[nodiscard]] bool writes(size_t byte) const { return has(Write, byte) || has(Update, byte); }
  [[nodiscard]] bool hasAny(Way way) const { return ways[way] != Bytes{}; }
};

/// What one launch or copy uses, by the number of the page.
using Footprint = std::map<uint64_t, std::unique_ptr<PageUse>>;

} // namespace libspirv::simulator
