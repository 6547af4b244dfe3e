#pragma once

#include "runtime/simulator/models/Model.h"

namespace libspirv::simulator::ptx {

/// In `assembly`, $N is operand N of so many. `modelOf` is given each opcode.
Site parseAssembly(llvm::StringRef assembly, unsigned operands, const std::function<Model(llvm::StringRef)> &modelOf);

} // namespace libspirv::simulator::ptx
