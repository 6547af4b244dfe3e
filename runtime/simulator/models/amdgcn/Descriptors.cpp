#include "runtime/simulator/models/amdgcn/Descriptors.h"

#include "runtime/device/Error.h"

using namespace libspirv::device;

namespace libspirv::simulator::amdgcn {
namespace {

/// In the order of Sampler::Addressing.
constexpr std::array<uint32_t, 4> Clamps = {2, 6, 0, 1};
constexpr unsigned ForceUnnormalized = 15, MagFilter = 20, MinFilter = 22, MipFilter = 26, BorderColorType = 30;

} // namespace

ImageObject describe(const ImageView &view, uint64_t key) {
  // In the order of Geometry.
  constexpr uint32_t Types[] = {8, 9, 10, 12, 13, 11};
  const ImageFormat &format = view.image->format;
  ImageObject words{uint32_t(key), uint32_t(key >> 32)};
  words[10] = format.size.x;
  if (format.use != ImageFormat::Use::LineFetch) {
    // The other bits are set, as other fields would set them.
    words[2] = (format.size.y - 1) << 14 | 0xC0003FFF;
    words[3] = Types[size_t(format.geometry)] << 28;
    words[4] = (format.size.z - 1) | 0xFFFF0000;
  }
  std::fill(words.begin() + 12, words.end(), ~0U);
  if (const std::optional<Sampler> sampler = view.sampler) {
    const uint32_t clamp = Clamps[size_t(sampler->addressing)], linear = sampler->linear;
    words[12] = clamp | clamp << 3 | clamp << 6 | uint32_t(!sampler->normalizedCoordinates) << ForceUnnormalized;
    words[14] = linear << MagFilter | linear << MinFilter | (sampler->linearBetweenLevels ? 2 : 1) << MipFilter;
    words[15] = 0;
  }
  return words;
}

Sampler decodeSampler(const std::array<uint32_t, 4> &words, unsigned dimensions) {
  const auto *clamp = std::ranges::find(Clamps, words[0] & 7);
  const uint32_t filter = words[2] >> MagFilter & 3;
  bool isKnown =
      clamp != Clamps.end() && filter < 2 && (words[2] >> MinFilter & 3) == filter && words[3] >> BorderColorType == 0;
  for (unsigned axis = 1; axis < dimensions; ++axis)
    isKnown &= (words[0] >> 3 * axis & 7) == (words[0] & 7);
  if (!isKnown)
    throw Error("the sampler descriptor is invalid, or not the same for each axis and filter");
  return {.addressing = Sampler::Addressing(clamp - Clamps.begin()),
          .normalizedCoordinates = !(words[0] >> ForceUnnormalized & 1),
          .linear = filter == 1,
          .linearBetweenLevels = (words[2] >> MipFilter & 3) == 2};
}

} // namespace libspirv::simulator::amdgcn
