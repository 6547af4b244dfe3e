// LLVM's analyses of a function's loops and addresses.

#pragma once

#include "llvm/Analysis/AssumptionCache.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/ScalarEvolution.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/Module.h"

namespace libspirv::link {

struct Analyses {
  explicit Analyses(llvm::Function &function)
      : libraryFacts(function.getParent()->getTargetTriple()), library(libraryFacts), assumptions(function),
        dominators(function), loops(dominators), evolution(function, library, assumptions, dominators, loops) {}

  llvm::TargetLibraryInfoImpl libraryFacts;
  llvm::TargetLibraryInfo library;
  llvm::AssumptionCache assumptions;
  llvm::DominatorTree dominators;
  llvm::LoopInfo loops;
  llvm::ScalarEvolution evolution;
};

inline bool isPlainAccess(const llvm::Instruction &instruction) {
  return llvm::isa<llvm::LoadInst, llvm::StoreInst>(instruction) && !instruction.isAtomic() &&
         !instruction.isVolatile();
}

/// DPC++ computes an address in its own address space, and makes it generic just before the access.
inline llvm::Value *addressOf(llvm::Instruction &access) {
  llvm::Value *address = llvm::getLoadStorePointerOperand(&access);
  auto *cast = llvm::dyn_cast<llvm::AddrSpaceCastInst>(address);
  return cast ? cast->getPointerOperand() : address;
}

} // namespace libspirv::link
