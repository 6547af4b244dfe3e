// Before it adds a float atomically, the library for AMD compares the lanes' addresses, so that they can combine their values.
// It first asks whether that is worth while, and this answers:
//
//   __libspirv_lanes_may_share(%address)    ->    true if %address is the same in all of the work-group, and otherwise false
//
// Either answer gives the right sum. Outside a kernel an address may be anything, so the answer there is true.

#include "driver/link/SharedAddresses.h"

#include "driver/link/LaunchQueries.h"
#include "driver/link/UsualArguments.h"

#include "llvm/IR/Constants.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace libspirv::link {

bool isUniform(Value *value, unsigned depth) {
  if (const auto *parameter = dyn_cast<Argument>(value))
    return !parameter->hasByValAttr();
  const auto *instruction = dyn_cast<Instruction>(value);
  if (!instruction || depth > 12)
    return isa<Constant>(value);
  if (const std::optional<LaunchQuery> query = launchQueryOf(*instruction))
    return query->kind != LaunchQuery::LocalId;
  if (auto *load = dyn_cast<LoadInst>(value)) {
    auto *structure = dyn_cast<Argument>(load->getPointerOperand()->stripInBoundsConstantOffsets());
    return structure && loadsOf(*structure);
  }
  return isa<GetElementPtrInst, CastInst, BinaryOperator>(value) &&
         all_of(instruction->operands(), [&](Value *operand) { return isUniform(operand, depth + 1); });
}

PreservedAnalyses SharedAddresses::run(Module &module, ModuleAnalysisManager &) {
  Function *question = module.getFunction("__libspirv_lanes_may_share");
  if (!question)
    return PreservedAnalyses::all();
  for (User *user : make_early_inc_range(question->users()))
    if (auto *call = dyn_cast<CallInst>(user)) {
      const bool isInKernel = call->getFunction()->getCallingConv() == CallingConv::AMDGPU_KERNEL;
      call->replaceAllUsesWith(ConstantInt::getBool(call->getType(), !isInKernel || isUniform(call->getArgOperand(0))));
      call->eraseFromParent();
    }
  if (question->use_empty())
    question->eraseFromParent();
  return PreservedAnalyses::none();
}

} // namespace libspirv::link
