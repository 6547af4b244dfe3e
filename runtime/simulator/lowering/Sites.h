#pragma once

#include "runtime/simulator/models/Model.h"

#include "llvm/IR/IRBuilder.h"

#include <deque>

namespace libspirv::simulator {

/// Whether this is inline asm, a GPU intrinsic, or a call of something that no library defined.
bool needsModel(const llvm::Instruction &instruction);

llvm::Value *hostAddress(llvm::IRBuilder<> &builder, const void *address);
void callHost(llvm::IRBuilder<> &builder, const void *callee, llvm::ArrayRef<llvm::Value *> arguments);

/// Replaces what needs a model by a call of it, and adds the calls that keep lanes in step: before each atomic, so that
/// they contend, and at the end of each iteration, so that none laps another or loops for ever.
void lowerSites(llvm::Function &function, const Machine &machine, std::deque<Site> &sites);

} // namespace libspirv::simulator
