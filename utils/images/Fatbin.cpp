#include "utils/images/Fatbin.h"

#include <algorithm>
#include <cstdint>

using namespace llvm;

namespace libspirv::images {
namespace {

constexpr StringLiteral Magic = "\x50\xED\x55\xBA";

struct Header {
  uint32_t magic;
  uint16_t version, size;
  uint64_t entriesSize;
};

struct Entry {
  uint16_t kind, version;
  uint32_t size;
  uint64_t payloadSize;
  uint32_t compressedSize, options, codeVersion, gpuVersion, nameOffset, nameSize;
  uint64_t flags;
};
constexpr uint16_t MachineCode = 2;
constexpr uint64_t InLz4 = 0x2000;

template <typename T> T read(StringRef bytes) {
  T value{};
  std::ranges::copy(bytes.take_front(sizeof value), reinterpret_cast<char *>(&value));
  return value;
}

/// Code with debug information is an LZ4 block: runs of literal bytes, each followed by a copy of earlier output.
std::string expand(StringRef block) {
  const auto takeByte = [&] { return read<uint8_t>(std::exchange(block, block.substr(1))); };
  const auto takeLength = [&](size_t length) {
    for (size_t more = length == 15 ? 255 : 0; more == 255; length += more)
      more = takeByte();
    return length;
  };
  std::string code;
  while (!block.empty()) {
    const uint8_t lengths = takeByte();
    const size_t literals = takeLength(lengths >> 4);
    code += block.take_front(literals);
    const size_t distance = read<uint16_t>(block.substr(literals));
    block = block.substr(literals + 2);
    if (distance == 0 || distance > code.size())
      break;
    for (size_t left = takeLength(lengths & 15) + 4; left != 0; --left)
      code += code[code.size() - distance];
  }
  return code;
}

} // namespace

std::vector<Cubin> cubinsOf(StringRef section) {
  std::vector<Cubin> cubins;
  while (!(section = section.substr(section.find(Magic))).empty()) {
    const auto header = read<Header>(section);
    StringRef entries = section.substr(header.size, header.entriesSize);
    section = section.substr(sizeof header + entries.size());
    while (entries.size() >= sizeof(Entry)) {
      const auto entry = read<Entry>(entries);
      const StringRef payload = entries.substr(entry.size, entry.payloadSize);
      if (entry.kind == MachineCode)
        cubins.push_back(
            {entry.gpuVersion, entry.flags & InLz4 ? expand(payload.take_front(entry.compressedSize)) : payload.str()});
      entries = entries.substr(std::max<size_t>(entry.size, sizeof entry) + payload.size());
    }
  }
  return cubins;
}

} // namespace libspirv::images
