#pragma once

#include "runtime/device/Image.h"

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

/// What the handle of an AMD image points to.
using ImageObject = std::array<uint32_t, 16>;

/// A view's key is its handle on NVIDIA. On AMD the handle is the address of an object that holds the key.
class ImageTable {
public:
  using Describe = ImageObject (*)(const ImageView &view, uint64_t key);

  /// `describe` makes the objects, and is null where handles are keys.
  explicit ImageTable(Describe describe) : describe(describe) {}

  /// Returns the handle.
  uint64_t add(const ImageView &view);
  void remove(const ImageStorage &image);

  /// Throws unless `key` is live and of that geometry.
  [[nodiscard]] const ImageView &find(uint64_t key, std::optional<device::Geometry> geometry) const;
  /// The same, and it must be sampled or not as asked.
  [[nodiscard]] const ImageView &find(uint64_t key, std::optional<device::Geometry> geometry, bool sampled) const;

private:
  struct Entry {
    ImageView view;
    alignas(32) ImageObject object;
  };

  Describe describe;
  std::map<uint64_t, Entry> entries;
  uint64_t lastKey = 0xABC00000000;
};

std::unique_ptr<device::Image> createHostImage(ImageTable &table, const device::ImageFormat &format,
                                               const std::vector<device::Bytes> &levels);

} // namespace libspirv::simulator
