#pragma once

#include "runtime/simulator/scheduler/Lane.h"

#include <functional>

namespace libspirv::simulator {

struct Site;

/// Runs `workItem` once for every lane of the launch, each on a fiber of its own.
void runDispatch(Dispatch &dispatch, const std::function<void()> &workItem);

/// What lowered code calls and reads. One lane runs at a time.
namespace runtime {

void execute(const Site *site, uint64_t *slots);
void reportHang();

struct Ids {
  Dim3 item, groupSize, group, groups;
};

extern Ids ids;
extern void *localMemory;
/// Counted down at every loop's back edge.
extern int64_t patience;

} // namespace runtime

} // namespace libspirv::simulator
