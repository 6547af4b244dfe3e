#pragma once

#include "runtime/simulator/findings/Finding.h"
#include "runtime/simulator/observation/Observation.h"

namespace libspirv::adapter {

/// For libspirv-run's --check and --stats, or null without either.
simulator::Observation *startObserving();

void reportFinding(const simulator::Finding &finding);

} // namespace libspirv::adapter
