#pragma once

#include "runtime/simulator/Options.h"

namespace libspirv::adapter {

/// Has findings reported to libspirv-run, and adds the observers for its --check and --stats.
void startObserving(simulator::Options &options);

} // namespace libspirv::adapter
