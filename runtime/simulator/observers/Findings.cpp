#include "runtime/simulator/observers/Findings.h"

using namespace libspirv::device;

namespace libspirv::simulator {

std::string Findings::deed(size_t item, const std::string &verb, const char *line) const {
  const Launch &shape = launch->shape;
  const size_t size = shape.groupSize.count();
  const auto along = [&](size_t axis) {
    return shape.offset[axis] + size_t{shape.groups.point(item / size)[axis]} * shape.groupSize[axis] +
           shape.groupSize.point(item % size)[axis];
  };
  return text("global id (", along(0), ',', along(1), ',', along(2), ") ", verb, line ? text(" at ", line) : "");
}

std::string Findings::verbFor(bool writes, bool isAtomic) {
  return text(writes ? "writes" : "reads", isAtomic ? " atomically" : "");
}

} // namespace libspirv::simulator
