#pragma once

#include "llvm/IR/Function.h"

namespace libspirv::link {

void unrollLoops(llvm::Function &function);

} // namespace libspirv::link
