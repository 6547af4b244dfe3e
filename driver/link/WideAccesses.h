#pragma once

#include "runtime/device/Assumptions.h"

#include "llvm/IR/Function.h"

namespace libspirv::link {

/// Tells each access in a second entry how its address is aligned. Adds the pointers that it takes to be aligned.
void alignAccesses(llvm::Function &entry, device::Assumptions &assumptions);

} // namespace libspirv::link
