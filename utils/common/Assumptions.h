// The device link gives a kernel a second entry, which is compiled for the usual kind of launch. The image's metadata says
// what that assumes, and the adapter takes it only for a launch of which that is true.

#pragma once

#include <array>
#include <cstdint>
#include <string>

namespace libspirv::common {

/// Every such entry also assumes that there is no global offset, that the number of work-items fits an int, and that each
/// local accessor begins at a multiple of Alignment. The metadata holds this as two words, and leaves out one that is zero.
struct Assumptions {
  static constexpr unsigned Alignment = 16, MostArguments = 27, SmallGrid = 1 << 28;
  static constexpr std::string_view EntrySuffix = "__specialized";
  static constexpr std::array<std::string_view, 2> MetadataTags{"@libspirv_assumptions", "@libspirv_addresses"};
  using Words = std::array<uint32_t, MetadataTags.size()>;

  /// Beyond so many axes, both the work-group and the grid have an extent of 1.
  uint32_t axes : 2 = 1;
  uint32_t hasWholeSubGroups : 1 = false;
  /// The first argument begins with a size_t that is at most the number of work-items along x.
  uint32_t coversFirstArgument : 1 = false;
  /// A bit for each argument whose bytes are all zero.
  uint32_t zeroArguments : MostArguments = 0;
  /// The code has waves of 64, even on a GPU whose own have 32 lanes.
  uint32_t hasWavesOf64 : 1 = false;
  /// A bit for each argument that is a multiple of Alignment.
  uint32_t alignedArguments : 31 = 0;
  /// There are at most SmallGrid work-items.
  uint32_t hasSmallGrid : 1 = false;
};

/// The symbol of the kernel that `entry` is an entry of.
inline std::string kernelOfEntry(const std::string &entry) {
  return entry.substr(0,
                      entry.size() - (entry.ends_with(Assumptions::EntrySuffix) ? Assumptions::EntrySuffix.size() : 0));
}

} // namespace libspirv::common
