#pragma once

#include "runtime/device/Assumptions.h"

#include "llvm/IR/Function.h"

namespace libspirv::link {

void narrowOffsets(llvm::Function &entry, device::Assumptions &assumptions);

} // namespace libspirv::link
