#pragma once

#include "utils/device/Image.h"

#include <array>
#include <map>
#include <memory>
#include <optional>

namespace libspirv::simulator {

/// x, y, and z or the layer.
using TexelIndex = std::array<int64_t, 3>;

struct ImageStorage {
  device::ImageFormat format;
  std::vector<device::Bytes> levels;

  [[nodiscard]] bool contains(unsigned level, TexelIndex index) const;
  /// Throws if the image has no such texel.
  std::byte *texel(unsigned level, TexelIndex index);
};

/// What a handle stands for.
struct ImageView {
  ImageStorage *image;
  std::optional<device::Sampler> sampler;
};

class ImageTable {
public:
  uint64_t add(const ImageView &view);
  void remove(const ImageStorage &image);

  /// Throws unless `handle` is live, of that geometry, and sampled or not as asked.
  [[nodiscard]] const ImageView &find(uint64_t handle, device::Geometry geometry, bool sampled) const;

private:
  std::map<uint64_t, ImageView> views;
  uint64_t lastHandle = 0xABC00000000;
};

std::unique_ptr<device::Image> createHostImage(ImageTable &table, const device::ImageFormat &format,
                                               const std::vector<device::Bytes> &levels);

} // namespace libspirv::simulator
