#include "runtime/simulator/models/amdgcn/Descriptors.h"

#include "runtime/device/Error.h"

using namespace libspirv::device;

namespace libspirv::simulator::amdgcn {
namespace {

/// In the order of Sampler::Addressing.
constexpr std::array<uint32_t, 4> Clamps = {2, 6, 0, 1};
constexpr unsigned ForceUnnormalized = 15, DisableCubeWrap = 28, MaxLod = 12;
constexpr unsigned MagFilter = 20, MinFilter = 22, MipFilter = 26, BorderColorType = 30;

/// A level has four whole bits and eight of fraction.
uint32_t encodeLevel(float level) { return uint32_t(std::clamp(level * 256, 0.F, 4095.F)); }
float decodeLevel(uint32_t field) { return float(field & 4095) / 256; }

/// hsa_ext_image_channel_type_t
uint32_t channelTypeOf(Scalar channel, bool isNormalized) {
  const uint32_t size = std::countr_zero(channel.bytes());
  if (channel.kind == Scalar::Float)
    return 13 + size;
  return (channel.kind == Scalar::Signed ? (isNormalized ? 0 : 8) : (isNormalized ? 2 : 11)) + size;
}

} // namespace

ImageObject describe(const ImageView &view, uint64_t key) {
  // In the order of Geometry.
  constexpr uint32_t Types[] = {8, 9, 10, 12, 13, 11};
  const ImageFormat &format = view.image->format;
  ImageObject words{uint32_t(key), uint32_t(key >> 32)};
  words[8] = channelTypeOf(format.channel, view.sampler && view.sampler->normalizedChannels);
  words[9] = format.channels == 4 ? 8 : format.channels == 2 ? 3 : 1; // hsa_ext_image_channel_order_t
  words[10] = format.size.x;
  if (!view.image->isOverMemory || format.geometry != Geometry::Line) {
    // The other bits are set, as other fields would set them.
    words[2] = (format.size.y - 1) << 14 | 0xC0003FFF;
    words[3] = Types[size_t(format.geometry)] << 28;
    words[4] = (format.size.z - 1) | 0xFFFF0000;
  }
  std::fill(words.begin() + 12, words.end(), ~0U);
  if (const std::optional<Sampler> sampler = view.sampler) {
    const uint32_t linear = sampler->linear;
    words[12] = uint32_t(!sampler->normalizedCoordinates) << ForceUnnormalized | uint32_t(!sampler->seamless)
                                                                                     << DisableCubeWrap;
    for (unsigned axis = 0; axis < 3; ++axis)
      words[12] |= Clamps[size_t(sampler->addressing[axis])] << 3 * axis;
    words[13] = encodeLevel(sampler->lowestLevel) | encodeLevel(sampler->highestLevel) << MaxLod;
    words[14] = linear << MagFilter | linear << MinFilter | (sampler->linearBetweenLevels ? 2 : 1) << MipFilter;
    words[15] = 0;
  }
  return words;
}

Sampler decodeSampler(const std::array<uint32_t, 4> &words, unsigned dimensions) {
  const uint32_t filter = words[2] >> MagFilter & 3;
  bool isKnown = filter < 2 && (words[2] >> MinFilter & 3) == filter && words[3] >> BorderColorType == 0;
  Sampler sampler{.normalizedCoordinates = !(words[0] >> ForceUnnormalized & 1),
                  .linear = filter == 1,
                  .linearBetweenLevels = (words[2] >> MipFilter & 3) == 2,
                  .lowestLevel = decodeLevel(words[1]),
                  .highestLevel = decodeLevel(words[1] >> MaxLod),
                  .seamless = !(words[0] >> DisableCubeWrap & 1)};
  for (unsigned axis = 0; axis < dimensions; ++axis) {
    const auto *clamp = std::ranges::find(Clamps, words[0] >> 3 * axis & 7);
    isKnown &= clamp != Clamps.end();
    sampler.addressing[axis] = Sampler::Addressing(clamp - Clamps.begin());
  }
  if (!isKnown)
    throw Error("the sampler descriptor is invalid, or has two different filters");
  return sampler;
}

} // namespace libspirv::simulator::amdgcn
