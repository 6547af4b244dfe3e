// The library and the overlay leave marks in a program, which become no instruction. They say what SYCL demands of the
// program where the GPU's instructions demand less.

#pragma once

#include "runtime/simulator/observation/Observation.h"
#include "runtime/simulator/scheduler/Registers.h"

#include "llvm/IR/Function.h"

#include <set>

namespace libspirv::simulator {

/// A mark is an llvm.annotation(value, null, operand, kind).
enum class Mark : int8_t {
  /// The value must be the same in all of the group. These are SPIR-V's scopes.
  WorkGroupCollective = 2,
  SubGroupCollective = 3,
  /// The program relies on libspirv/whole_sub_groups.h.
  WholeSubGroups = -1,
  /// The value is the result of a sub-group's shuffle, and the operand is its id, mask or distance.
  Select = -2,
  Permute = -3,
  ShiftLeft = -4,
  ShiftRight = -5
};

/// Makes each use of libspirv/whole_sub_groups.h a call, whose model checks the launch.
void checkWholeSubGroups(llvm::Function &function);

/// Tells the observers of collectives and shuffles. The function must still have its debug information.
void observeCollectives(llvm::Function &function, Observation &observation, const Registers &registers,
                        std::set<std::string> &locations);

} // namespace libspirv::simulator
