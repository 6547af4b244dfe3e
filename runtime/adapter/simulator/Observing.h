#pragma once

#include "runtime/simulator/observers/Observation.h"

namespace libspirv::adapter {

/// For libspirv-run's --check and --stats, or null without either.
simulator::Observation *startObserving();

} // namespace libspirv::adapter
