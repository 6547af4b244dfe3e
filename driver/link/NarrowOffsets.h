#pragma once

#include "utils/common/Assumptions.h"

#include "llvm/IR/Function.h"

namespace libspirv::link {

void narrowOffsets(llvm::Function &entry, common::Assumptions &assumptions);

} // namespace libspirv::link
