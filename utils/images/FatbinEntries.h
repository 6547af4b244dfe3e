// NVIDIA's container for machine code and PTX. The adapters read it too, so this uses nothing of LLVM.

#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <vector>

namespace libspirv::images {

/// The first of `bytes` as a T, with zeros for those that are missing.
template <typename T> T readAs(std::string_view bytes) {
  T value{};
  std::ranges::copy(bytes.substr(0, sizeof value), reinterpret_cast<char *>(&value));
  return value;
}

constexpr std::string_view FatbinMagic = "\x50\xED\x55\xBA";

struct FatbinEntry {
  static constexpr uint16_t MachineCode = 2;
  static constexpr uint64_t InLz4 = 0x2000, ForOneGpu = 0x100000, ForOneFamily = 0x200000;

  struct Header {
    uint16_t kind, version;
    uint32_t size;
    uint64_t payloadSize;
    uint32_t compressedSize, options, codeVersion, gpuVersion, nameOffset, nameSize;
    uint64_t flags, reserved, expandedSize;
  } header;
  std::string_view payload;
};

/// Of all the fatbins that lie end to end in `bytes`, as far as those reach.
inline std::vector<FatbinEntry> fatbinEntriesOf(std::string_view bytes) {
  struct Header {
    uint32_t magic;
    uint16_t version, size;
    uint64_t entriesSize;
  };
  const auto after = [](std::string_view all, size_t count) { return all.substr(std::min(count, all.size())); };
  std::vector<FatbinEntry> found;
  while (!(bytes = after(bytes, bytes.find(FatbinMagic))).empty()) {
    const auto header = readAs<Header>(bytes);
    std::string_view entries = after(bytes, header.size).substr(0, header.entriesSize);
    bytes = after(bytes, sizeof header + entries.size());
    while (entries.size() >= sizeof(FatbinEntry::Header)) {
      const auto entry = readAs<FatbinEntry::Header>(entries);
      found.push_back({entry, after(entries, entry.size).substr(0, entry.payloadSize)});
      entries = after(entries, std::max<size_t>(entry.size, sizeof entry) + found.back().payload.size());
    }
  }
  return found;
}

} // namespace libspirv::images
