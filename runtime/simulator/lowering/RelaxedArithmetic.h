// What a GPU's back end makes of plain arithmetic, where the IR lets it be less exact than the host.

#pragma once

#include "runtime/device/Gpu.h"

namespace llvm {
class Module;
} // namespace llvm

namespace libspirv::simulator {

/// Gives divisions and square roots the approximate instructions where they may have them, and flushes subnormal
/// operands and results where the kernel's mode says so.
void relaxArithmetic(llvm::Module &module, const device::Gpu &gpu);

} // namespace libspirv::simulator
