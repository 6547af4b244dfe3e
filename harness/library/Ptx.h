#pragma once

#include "runtime/device/Gpu.h"

namespace llvm {
class Module;
} // namespace llvm

namespace libspirv::device {

/// Three 32-bit words, present if a kernel reads the global offset. They stand in for DPC++'s lowering of its
/// intrinsic, which stock LLVM lacks.
constexpr const char *GlobalOffsetVariable = "libspirv_global_offset";

void initializeNvptx();

std::string compileToPtx(llvm::Module &module, const Gpu &gpu);

} // namespace libspirv::device
