#pragma once

#include "runtime/simulator/scheduler/Lane.h"
#include "runtime/simulator/scheduler/Registers.h"

#include <functional>

namespace libspirv::simulator {

struct Site;

/// Runs `workItem` once for every lane of the launch, each on a fiber of its own.
void runDispatch(Dispatch &dispatch, const std::function<void()> &workItem);

/// What lowered code calls and reads. One lane runs at a time.
namespace runtime {

void execute(const Site *site, uint64_t *slots);
void reportHang();

} // namespace runtime

} // namespace libspirv::simulator
