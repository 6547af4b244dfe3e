#pragma once

#include "runtime/device/Types.h"

#include <algorithm>

namespace libspirv::device {

enum class Geometry { Line, Plane, Volume, LineArray, PlaneArray, Cube };

struct ImageFormat {
  Geometry geometry;
  /// Of the base level. Layers and the six faces of a cube count as z.
  Dim3 size;
  Scalar channel;
  unsigned channels;
  unsigned levels = 1;
  /// CUDA has to be told these: a 1D fetch needs plain memory, and gathering needs a flag.
  enum class Use { General, LineFetch, Gather } use = Use::General;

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
};

struct Sampler {
  /// Repeat and Mirror need normalised coordinates. The border is zero.
  enum class Addressing { ClampToEdge, Border, Repeat, Mirror } addressing = Addressing::ClampToEdge;
  bool normalizedCoordinates = false;
  bool linear = false;
  bool linearBetweenLevels = false;
  /// Reads 8- and 16-bit integers as fractions of their largest value.
  bool normalizedChannels = false;
};

/// The handles are valid while the image lives.
class Image {
public:
  virtual ~Image() = default;

  virtual uint64_t unsampledHandle() = 0;
  virtual uint64_t sampledHandle(const Sampler &sampler) = 0;
  /// The base level, with x varying fastest.
  virtual Bytes read() = 0;
};

} // namespace libspirv::device
