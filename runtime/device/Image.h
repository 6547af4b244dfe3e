#pragma once

#include "runtime/device/Types.h"

#include <algorithm>
#include <array>
#include <memory>

namespace libspirv::device {

enum class Geometry { Line, Plane, Volume, LineArray, PlaneArray, Cube };

struct ImageFormat {
  Geometry geometry;
  /// Of the base level. Layers and the six faces of a cube count as z.
  Dim3 size;
  Scalar channel;
  unsigned channels;
  unsigned levels = 1;
  /// CUDA has to be told.
  bool isForGathering = false;

  [[nodiscard]] size_t texelBytes() const { return channel.bytes() * channels; }
  [[nodiscard]] bool isLayered() const { return geometry > Geometry::Volume; }

  [[nodiscard]] unsigned dimensions() const {
    if (geometry == Geometry::Volume)
      return 3;
    return geometry == Geometry::Line || geometry == Geometry::LineArray ? 1 : 2;
  }

  [[nodiscard]] Dim3 levelSize(unsigned level) const {
    const auto halved = [&](unsigned extent) { return std::max(extent >> level, 1U); };
    return {halved(size.x), halved(size.y), isLayered() ? size.z : halved(size.z)};
  }

  [[nodiscard]] ImageFormat ofLevel(unsigned level) const { return {geometry, levelSize(level), channel, channels}; }
};

struct Sampler {
  /// Repeat and Mirror need normalised coordinates. The border is zero.
  enum class Addressing { ClampToEdge, Border, Repeat, Mirror };

  struct ByAxis : std::array<Addressing, 3> {
    ByAxis(Addressing all = Addressing::ClampToEdge) : array{all, all, all} {}
  };

  ByAxis addressing = {};
  bool normalizedCoordinates = false;
  bool linear = false;
  bool linearBetweenLevels = false;
  /// Reads 8- and 16-bit integers as fractions of their largest value.
  bool normalizedChannels = false;
  float lowestLevel = 0, highestLevel = 15;
  unsigned anisotropy = 1;
  /// A filter at the edge of a cube's face takes texels of the next face.
  bool seamless = false;
};

/// What a kernel takes for an image. It keeps the image alive.
class ImageHandle {
public:
  virtual ~ImageHandle() = default;

  [[nodiscard]] virtual uint64_t value() const = 0;
};

class Image : public std::enable_shared_from_this<Image> {
public:
  explicit Image(const ImageFormat &format) : format(format) {}
  virtual ~Image() = default;

  /// One level of a mipmap, as an image that shares its texels.
  virtual std::shared_ptr<Image> level(unsigned level) = 0;
  virtual std::unique_ptr<ImageHandle> unsampledHandle() = 0;
  virtual std::unique_ptr<ImageHandle> sampledHandle(const Sampler &sampler) = 0;

  const ImageFormat format;
};

} // namespace libspirv::device
