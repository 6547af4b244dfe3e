// What lowered code reads. One lane runs at a time.

#pragma once

#include "runtime/device/Types.h"

namespace libspirv::simulator::runtime {

struct Ids {
  device::Dim3 item, groupSize, group, groups;
};

inline Ids ids;
inline void *localMemory;
/// Counted down at every loop's back edge.
inline int64_t patience;

} // namespace libspirv::simulator::runtime
