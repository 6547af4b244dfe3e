#pragma once

#include "utils/common/Assumptions.h"

#include "llvm/IR/Function.h"

namespace libspirv::link {

/// Tells each access in a second entry how its address is aligned. Adds the pointers that it takes to be aligned.
void alignAccesses(llvm::Function &entry, common::Assumptions &assumptions);

} // namespace libspirv::link
