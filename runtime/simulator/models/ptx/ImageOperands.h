#pragma once

#include "runtime/simulator/models/Model.h"

namespace libspirv::simulator::ptx {

/// The .geom of a texture or surface instruction.
struct ImageOperands {
  device::Geometry geometry;
  unsigned dimensions;
  /// The layer comes before the coordinates.
  bool layered;

  explicit ImageOperands(const std::string &name)
      : dimensions(name == "cube" ? 3 : name[name.size() - 2] - '0'), layered(name[0] == 'a') {
    using enum device::Geometry;
    constexpr device::Geometry Plain[] = {Line, Plane, Volume}, Layered[] = {LineArray, PlaneArray};
    geometry = name == "cube" ? Cube : (layered ? Layered : Plain)[dimensions - 1];
  }

  /// PTX pads a vector of three to four. An intrinsic does not, which shows in its having `fewest` operands.
  [[nodiscard]] unsigned padding(Operands operands, size_t fewest) const {
    return dimensions + layered == 3 && operands.size() > fewest;
  }
};

} // namespace libspirv::simulator::ptx
