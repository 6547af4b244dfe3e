// Makes code tell an Observation what it does.

#pragma once

#include "runtime/simulator/models/Model.h"
#include "runtime/simulator/observers/Definedness.h"

#include <set>

namespace llvm {
class Function;
class Module;
} // namespace llvm

namespace libspirv::simulator {

/// Before the simulator has added instructions of its own.
void observeBlocks(llvm::Module &module, Observation &observation);

/// The optimiser turns `c ? variable : 0` into a load that every work-item makes, and which may race where the source does
/// not. This puts the branch back, while the local variables are still LLVM's.
void guardSpeculatedLoads(llvm::Function &function);

/// LLVM's own loads, stores, atomics and fences, once their pointers are the host's. With `joinsUpdates`, a load and the
/// store that replaces it are told as one access.
void observeMemory(llvm::Function &function, Observation &observation, bool joinsUpdates);

void observeUndefinedValues(llvm::Function &function, Definedness &check);

/// What has a model.
void observeInstructions(Site &site, Observation &observation);

} // namespace libspirv::simulator
