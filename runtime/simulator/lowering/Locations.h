#pragma once

#include "runtime/simulator/scheduler/Registers.h"

#include <set>
#include <string>

namespace llvm {
class Function;
} // namespace llvm

namespace libspirv::simulator {

/// Has the function keep Registers::location at the line of the user's source that it is executing, as "FILE:LINE".
/// The texts are kept in `locations`.
void recordLocations(llvm::Function &function, Registers &registers, std::set<std::string> &locations);

} // namespace libspirv::simulator
