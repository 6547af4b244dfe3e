// The executable and the libraries of this process, any of which may hold kernels.

#pragma once

#include "runtime/ir/EmbeddedIr.h"

namespace libspirv::adapter {

/// Their images of machine code, each with its IR.
std::vector<device::ImagePair> imagesOfProcess();

/// Complains, once each, of the libraries that have no IR for `gpu`. libspirv-run has looked only at the executable, and
/// DPC++ would say only that it has not found a kernel.
void reportUnfitLibraries(const device::Gpu &gpu);

} // namespace libspirv::adapter
