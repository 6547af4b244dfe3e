#pragma once

#include "utils/common/Assumptions.h"

#include "llvm/IR/Function.h"
#include "llvm/IR/Instructions.h"

namespace libspirv::link {

/// The loads of a structure that is passed by value. Nothing if it has any other use, which might change it.
std::optional<llvm::SmallVector<llvm::LoadInst *>> loadsOf(llvm::Argument &parameter);

/// Each of these rewrites `entry`, and adds to `assumptions` what that rests on.
void dropAccessorOffsets(llvm::Function &entry, common::Assumptions &assumptions);
void dropRoundingLoop(llvm::Function &entry, common::Assumptions &assumptions);

} // namespace libspirv::link
