#pragma once

#include "runtime/simulator/scheduler/Registers.h"

namespace llvm {
class Function;
} // namespace llvm

namespace libspirv::simulator {

/// For a function that is otherwise ready. Has its variables described as the host's debugger expects, and has it stop
/// on its own line when the simulator has set Registers::stops.
void prepareForDebugger(llvm::Function &function, Registers &registers);

} // namespace libspirv::simulator
