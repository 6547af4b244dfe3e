#include "utils/check/Upgrade.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/AutoUpgrade.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/Support/CrashRecoveryContext.h"

using namespace llvm;

namespace libspirv::check {
namespace {

/// Upgrades a function that does nothing but make the call, and lists what it then does.
std::string upgrade(const Call &call) {
  Module module("", call.type->getContext());
  Function *retired = Function::Create(call.type, Function::ExternalLinkage, call.callee, module);
  Function *caller = Function::Create(call.type, Function::ExternalLinkage, "caller", module);
  IRBuilder<> builder(BasicBlock::Create(module.getContext(), "", caller));
  // The upgrader may need an argument to be a constant.
  SmallVector<Value *> arguments;
  for (Argument &argument : caller->args()) {
    Value *given = call.instruction ? call.instruction->getArgOperand(argument.getArgNo()) : nullptr;
    arguments.push_back(isa_and_nonnull<ConstantData>(given) ? given : &argument);
  }
  CallInst *result = builder.CreateCall(retired, arguments);
  builder.CreateRet(result->getType()->isVoidTy() ? nullptr : result);
  const WeakVH original = retired;
  UpgradeCallsToIntrinsic(retired);
  if (original)
    return {};

  SetVector<StringRef> intrinsics, opcodes;
  for (const Instruction &instruction : drop_end(caller->front()))
    if (const auto *replacement = dyn_cast<CallInst>(&instruction))
      // PTX does not tell a float from an integer, so the types in the name could be wrong.
      intrinsics.insert(!call.instruction && replacement->getIntrinsicID()
                            ? Intrinsic::getBaseName(replacement->getIntrinsicID())
                            : replacement->getCalledOperand()->getName());
    else
      opcodes.insert(instruction.getOpcodeName());
  return !intrinsics.empty() ? join(intrinsics, " and ")
         : !opcodes.empty()  ? "the instruction " + join(opcodes, " and ")
                             : "no call at all";
}

} // namespace

bool isCurrentIntrinsic(const Call &call) {
  Module module("", call.type->getContext());
  return Function::Create(call.type, Function::ExternalLinkage, call.callee, module)->getIntrinsicID();
}

bool fitsIntrinsic(const Call &call) {
  Module module("", call.type->getContext());
  SmallVector<Type *> overloads;
  return Intrinsic::getIntrinsicSignature(Function::Create(call.type, Function::ExternalLinkage, call.callee, module),
                                          overloads);
}

std::string replacementOf(const Call &call) {
  // The upgrader trusts the type to be the one that the intrinsic had, which from PTX it often is not.
  std::string replacement;
  CrashRecoveryContext::Enable();
  CrashRecoveryContext().RunSafely([&] { replacement = upgrade(call); });
  CrashRecoveryContext::Disable();
  return replacement;
}

} // namespace libspirv::check
