#pragma once

#include "runtime/simulator/scheduler/Registers.h"

#include <set>
#include <string>

namespace llvm {
class Function;
class Instruction;
} // namespace llvm

namespace libspirv::simulator {

/// The line of the user's source, as "FILE:LINE", or null. The texts are kept in `locations`.
const char *locationOf(const llvm::Instruction &instruction, std::set<std::string> &locations);

/// Has the function keep Registers::location at the line that it is executing.
void recordLocations(llvm::Function &function, Registers &registers, std::set<std::string> &locations, bool atBranches);

} // namespace libspirv::simulator
