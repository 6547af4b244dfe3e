#include "runtime/simulator/findings/Findings.h"

using namespace libspirv::device;

namespace libspirv::simulator {

void Findings::reportForHost(Mistake mistake, const std::string &kernel, const CallStack &place,
                             const CallStack &otherPlace, const std::function<Description()> &describe) {
  const std::scoped_lock guard(hostLock);
  if (!seenStacks.emplace(mistake, place, otherPlace).second)
    return;
  // A loop that was unrolled has several stacks for a line.
  if (seenLines.insert(text(int(mistake), kernel, place.location(), otherPlace.location())).second)
    tell({mistake, kernel, describe()});
}

Note Findings::byWorkItem(size_t workItem, const std::string &verb, const char *line) const {
  const Launch &shape = launch->shape;
  const size_t size = shape.groupSize.count();
  const auto along = [&](size_t axis) {
    return shape.offset[axis] + size_t{shape.groups.point(workItem / size)[axis]} * shape.groupSize[axis] +
           shape.groupSize.point(workItem % size)[axis];
  };
  return {text("global id (", along(0), ',', along(1), ',', along(2), ") ", verb), line ? line : ""};
}

Note Findings::inRegion(const Region &region, int64_t offset, size_t bytes) {
  const std::string location = region.allocator.location();
  return {text(bytes == 0 ? "" : text(bytes, bytes == 1 ? " byte at " : " bytes at "), "offset ", offset, " of ",
               region.name, location.empty() ? "" : ", allocated"),
          location};
}

std::string Findings::verbFor(bool writes, bool isAtomic) {
  return text(writes ? "writes" : "reads", isAtomic ? " atomically" : "");
}

} // namespace libspirv::simulator
