#pragma once

#include "test/device/library/Library.h"

namespace llvm {
class Module;
} // namespace llvm

namespace libspirv::device {

/// Adds the kernels to `module`, which holds caller_support.c. The callees' IR signatures come from `library`.
void addCallers(llvm::Module &module, const llvm::Module &library, const std::vector<Caller> &callers);

} // namespace libspirv::device
