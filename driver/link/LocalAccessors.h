#pragma once

#include "llvm/IR/Function.h"

namespace libspirv::link {

bool isLocalAccessor(const llvm::Argument &parameter);

/// Takes the place of `entry`, which must have no use. See utils/common/Assumptions.h for what it may assume.
llvm::Function &withLocalAccessorsPlaced(llvm::Function &entry);

} // namespace libspirv::link
