#pragma once

#include "runtime/device/Gpu.h"

namespace llvm {
class Function;
} // namespace llvm

namespace libspirv::simulator {

/// Where LLVM leaves a result undefined, the host would give its own answer. This gives the GPU's where vendor code
/// relies on it, and otherwise a marker, so that a test fails if such a result is used. Multiply-adds
/// are fused as the GPU fuses them.
void defineUndefinedResults(llvm::Function &function, const device::Gpu &gpu);

} // namespace libspirv::simulator
