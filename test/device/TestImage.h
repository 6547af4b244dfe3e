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
  enum class Use { General, LineFetch, Gather };

  TestImage(Test &test, Geometry geometry, Scalar channel, unsigned channels, bool mipmapped = false,
            Use use = Use::General);

  ImageFormat format;
  /// Each channel of each texel of each level.
  std::vector<Bits> levels;
  std::unique_ptr<FilledImage> image;

  [[nodiscard]] std::vector<Texel> texels(unsigned level = 0) const;
  [[nodiscard]] size_t indexOf(Texel texel, unsigned level = 0) const;
  [[nodiscard]] double value(Texel texel, unsigned channel, unsigned level = 0) const;

  /// The formulas of the OpenCL C specification, "Image Addressing and Filtering". `position` is what the kernel passes.
  [[nodiscard]] double sample(const Sampler &sampler, Position position, int layer, unsigned channel,
                              unsigned level = 0) const;

  /// How far a filter with 8-bit weights may be off, for values such as this image's.
  [[nodiscard]] double filterTolerance() const;
};

/// gfx90a has other instructions for sampling, and none for mipmaps or gathering.
inline const Gpus WithImages = {"sm_90", "gfx90a", "gfx1100"};

/// From two image sizes before the image to two after it, never on the line between two texels.
std::vector<Position> scatter(Test &test, const TestImage &image, const Sampler &sampler, unsigned level = 0);

template <typename Generator>
std::vector<double> perChannel(size_t items, unsigned channels, const Generator &valueOf) {
  std::vector<double> values(items * channels);
  for (size_t index = 0; index < values.size(); ++index)
    values[index] = valueOf(index / channels, index % channels);
  return values;
}

/// The first elements of each point, as a coordinate of `type`. A fourth is zero.
template <typename Point> Bits coordinates(const Type &type, const std::vector<Point> &points) {
  return generate(points.size() * type.width, [&](size_t index) {
    return index % type.width == 3 ? 0 : type.scalar.fromDouble(points[index / type.width][index % type.width]);
  });
}

} // namespace libspirv::test
