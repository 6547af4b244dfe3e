#include "utils/images/Fatbin.h"

#include "runtime/device/FatbinEntries.h"

using namespace llvm;

namespace libspirv::images {
namespace {

/// Code with debug information is an LZ4 block: runs of literal bytes, each followed by a copy of earlier output.
std::string expand(StringRef block) {
  const auto takeByte = [&] { return readAs<uint8_t>(std::exchange(block, block.substr(1))); };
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
    const size_t distance = readAs<uint16_t>(block.substr(literals));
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
  for (const auto &[entry, payload] : fatbinEntriesOf(section))
    if (entry.kind == FatbinEntry::MachineCode)
      cubins.push_back({entry.gpuVersion, entry.flags & FatbinEntry::InLz4
                                              ? expand(payload.substr(0, entry.compressedSize))
                                              : std::string(payload)});
  return cubins;
}

} // namespace libspirv::images
