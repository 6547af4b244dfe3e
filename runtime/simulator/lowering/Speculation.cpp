#include "runtime/simulator/lowering/Instrumentation.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

namespace libspirv::simulator {
namespace {

bool loadsLocalVariable(const Value *value) {
  const auto *load = dyn_cast<LoadInst>(value);
  return load && getUnderlyingObject(load->getPointerOperand())->getType()->getPointerAddressSpace() ==
                     unsigned(device::Space::Local);
}

/// What serves only this arm of a select and could have been speculated, from the last instruction back.
SmallSetVector<User *, 8> servantsOf(const Use &arm) {
  SmallSetVector<User *, 8> servants;
  const auto serves = [&](const Use &use) { return &use == &arm || servants.contains(use.getUser()); };
  for (Instruction *before = cast<Instruction>(arm.getUser())->getPrevNode(); before && !before->mayWriteToMemory();
       before = before->getPrevNode())
    if (!before->use_empty() && all_of(before->uses(), serves) && isSafeToSpeculativelyExecute(before))
      servants.insert(before);
  return servants;
}

void guard(SelectInst &select, bool isTrueArm) {
  Use &arm = select.getOperandUse(isTrueArm ? 1 : 2);
  const auto servants = servantsOf(arm);
  if (none_of(servants, loadsLocalVariable))
    return;
  IRBuilder<> builder(&select);
  BasicBlock *head = select.getParent();
  Value *isChosen = builder.CreateICmpEQ(builder.CreateFreeze(select.getCondition()), builder.getInt1(isTrueArm));
  Instruction *end = SplitBlockAndInsertIfThen(isChosen, select.getIterator(), /*Unreachable=*/false);
  for (User *servant : reverse(servants))
    cast<Instruction>(servant)->moveBefore(*end->getParent(), end->getIterator());
  builder.SetInsertPoint(&select);
  PHINode *result = builder.CreatePHI(arm->getType(), 2);
  result->addIncoming(arm, end->getParent());
  result->addIncoming(PoisonValue::get(arm->getType()), head);
  arm.set(result);
}

} // namespace

void guardSpeculatedLoads(Function &function) {
  if (none_of(make_pointer_range(instructions(function)), loadsLocalVariable))
    return;
  const auto all = to_vector(make_pointer_range(instructions(function)));
  // An outer select first, since a branch for an inner one would hide the rest of its arm.
  for (Instruction *instruction : reverse(all))
    if (auto *select = dyn_cast<SelectInst>(instruction); select && select->getCondition()->getType()->isIntegerTy())
      for (const bool isTrueArm : {true, false})
        guard(*select, isTrueArm);
}

} // namespace libspirv::simulator
