// The few of the user's arguments that icpx needs in other words. All others reach it as they are.

#pragma once

#include "driver/icpx/Plan.h"

namespace libspirv::icpx {

/// Reads the response files that can be read only once, such as a shell's <(...), since icpx is run twice.
Words withPipesRead(const Words &arguments);

/// -fsycl-targets knows fewer GPUs than the back ends serve. Those that `plan` refuses become a triple and its option.
Words withRefusedGpusAsTriples(const Words &arguments, const Plan &plan);

/// If an AMD GPU is the first of the targets, its --offload-arch also reaches Intel's devices, which refuse it.
Words withIntelTargetBeforeAmd(const Words &arguments);

/// Keeps from the GPUs the options that only the host can follow, as the driver does for Intel's devices.
Words withHostOptionsForHost(const Words &arguments);

/// Only a link uses -fsycl-embed-ir, but it is wanted in flags that are for compiling too. -fsycl-link fails with it.
Words withEmbedIrQuiet(const Words &arguments, const Plan &plan);

Words without(llvm::StringRef option, const Words &arguments);

} // namespace libspirv::icpx
