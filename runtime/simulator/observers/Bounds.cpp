#include "runtime/simulator/observers/Bounds.h"

using libspirv::device::text;

namespace libspirv::simulator {

void Bounds::report(const Item &item, const Access &access) {
  findings.report(access.region->isFreed ? "after free" : "outside", item.location, nullptr, [&] {
    const std::string verb = Findings::verbFor(access.manner.writes, access.manner.isAtomic);
    return text(findings.deed(item.id, verb, item.location), ": ", access.bytes, access.bytes == 1 ? " byte" : " bytes",
                " at offset ", access.offset, " of ", access.region->name);
  });
}

} // namespace libspirv::simulator
