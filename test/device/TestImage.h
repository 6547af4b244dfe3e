#pragma once

#include "test/device/harness/Test.h"

#include <array>

namespace libspirv::test {

/// x, y, and z or the layer.
using Texel = std::array<int, 3>;
using Position = std::array<double, 3>;

/// A small image in which no two channels of any two texels are equal, and no two sides but a cube's.
class TestImage {
public:
  TestImage(Test &test, Geometry geometry, Scalar channel, unsigned channels, bool mipmapped = false,
            ImageFormat::Use use = ImageFormat::Use::General);

  ImageFormat format;
  /// Each channel of each texel of each level.
  std::vector<Bits> levels;
  std::unique_ptr<Image> image;

  [[nodiscard]] std::vector<Texel> texels(unsigned level = 0) const;
  [[nodiscard]] size_t indexOf(Texel texel, unsigned level = 0) const;
  [[nodiscard]] double value(Texel texel, unsigned channel, unsigned level = 0) const;

  /// The formulas of the OpenCL C specification, "Image Addressing and Filtering". `position` is what the kernel passes.
  [[nodiscard]] double sample(const Sampler &sampler, Position position, int layer, unsigned channel,
                              unsigned level = 0) const;

  /// How far a filter with 8-bit weights may be off, for values such as this image's.
  [[nodiscard]] double filterTolerance() const;
};

} // namespace libspirv::test
