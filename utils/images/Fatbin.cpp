#include "utils/images/Fatbin.h"

#include "utils/images/FatbinEntries.h"

#include <lz4.h>

using namespace llvm;

namespace libspirv::images {
namespace {

/// Code with debug information is an LZ4 block. Empty if that is damaged.
std::string expand(StringRef block, size_t size) {
  constexpr size_t HighestRatio = 255;
  std::string code(std::min({size, HighestRatio * block.size(), size_t{LZ4_MAX_INPUT_SIZE}}), '\0');
  code.resize(std::max(LZ4_decompress_safe(block.data(), code.data(), int(block.size()), int(code.size())), 0));
  return code;
}

} // namespace

std::vector<Cubin> cubinsOf(StringRef section) {
  std::vector<Cubin> cubins;
  for (const auto &[entry, payload] : fatbinEntriesOf(section))
    if (entry.kind == FatbinEntry::MachineCode)
      cubins.push_back({entry.gpuVersion, entry.flags & FatbinEntry::InLz4
                                              ? expand(payload.substr(0, entry.compressedSize), entry.expandedSize)
                                              : std::string(payload)});
  return cubins;
}

} // namespace libspirv::images
