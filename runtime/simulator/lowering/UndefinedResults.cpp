#include "runtime/simulator/lowering/UndefinedResults.h"

#include "runtime/simulator/scheduler/Lane.h"

#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

#include <cmath>

using namespace llvm;

namespace libspirv::simulator {
namespace {

Constant *marker(llvm::Type *type) {
  return ConstantInt::get(type, APInt(64, Marker).zextOrTrunc(type->getScalarSizeInBits()));
}

void replaceUnless(IRBuilder<> &builder, Value *defined, Instruction &result, Value *otherwise) {
  Value *select = builder.Insert(SelectInst::Create(defined, &result, otherwise));
  result.replaceUsesWithIf(select, [&](const Use &use) { return use.getUser() != select; });
}

/// PTX clamps a shift's amount to the width, where x86 takes its low bits. libdevice's pow depends on that.
void clampShift(IRBuilder<> &builder, Instruction &shift) {
  llvm::Type *type = shift.getType();
  const unsigned bits = type->getScalarSizeInBits();
  Value *shiftedOut = shift.getOpcode() == Instruction::AShr ? builder.CreateAShr(shift.getOperand(0), bits - 1)
                                                             : Constant::getNullValue(type);
  replaceUnless(builder, builder.CreateICmpULT(shift.getOperand(1), ConstantInt::get(type, bits)), shift, shiftedOut);
}

/// A GPU divides by anything, where the host would raise a signal.
void disarmDivision(Instruction &division) {
  IRBuilder<> builder(&division);
  llvm::Type *type = division.getType();
  const unsigned bits = type->getScalarSizeInBits();
  Value *divisor = division.getOperand(1), *isUndefined = builder.CreateIsNull(divisor);
  if (division.getOpcode() == Instruction::SDiv || division.getOpcode() == Instruction::SRem) {
    Value *isLowest =
        builder.CreateICmpEQ(division.getOperand(0), ConstantInt::get(type, APInt::getSignedMinValue(bits)));
    isUndefined = builder.CreateOr(
        isUndefined, builder.CreateAnd(isLowest, builder.CreateICmpEQ(divisor, Constant::getAllOnesValue(type))));
  }
  division.setOperand(1, builder.CreateSelect(isUndefined, ConstantInt::get(type, 1), divisor));
  Value *isDefined = builder.CreateNot(isUndefined);
  builder.SetInsertPoint(division.getNextNode());
  replaceUnless(builder, isDefined, division, marker(type));
}

void markOutOfRange(IRBuilder<> &builder, Instruction &conversion) {
  const unsigned bits = conversion.getType()->getScalarSizeInBits();
  const bool isSigned = conversion.getOpcode() == Instruction::FPToSI;
  llvm::Type *wide = conversion.getType()->getWithNewType(builder.getDoubleTy());
  Value *whole = builder.CreateUnaryIntrinsic(Intrinsic::trunc, builder.CreateFPExt(conversion.getOperand(0), wide));
  const double end = std::ldexp(1.0, int(bits - isSigned));
  Value *inRange = builder.CreateAnd(builder.CreateFCmpOGE(whole, ConstantFP::get(wide, isSigned ? -end : 0)),
                                     builder.CreateFCmpOLT(whole, ConstantFP::get(wide, end)));
  replaceUnless(builder, inRange, conversion, marker(conversion.getType()));
}

/// Both GPUs fuse what may be fused. The host would not, and it computes halves in float, which rounds twice.
void fuse(IRBuilder<> &builder, IntrinsicInst &fma) {
  llvm::Type *type = fma.getType();
  llvm::Type *wide = type->getScalarType()->isHalfTy() ? type->getWithNewType(builder.getDoubleTy()) : type;
  SmallVector<Value *> operands;
  for (Value *operand : fma.args())
    operands.push_back(builder.CreateFPExt(operand, wide));
  fma.replaceAllUsesWith(builder.CreateFPTrunc(builder.CreateIntrinsic(Intrinsic::fma, wide, operands), type));
  fma.eraseFromParent();
}

/// Before sm_53 a GPU has no half arithmetic, and does as the host does.
bool needsFusing(const Instruction &instruction, const device::Gpu &gpu) {
  const auto *call = dyn_cast<IntrinsicInst>(&instruction);
  if (call && call->getIntrinsicID() == Intrinsic::fma)
    return call->getType()->getScalarType()->isHalfTy() && gpu.version >= 53;
  return call && call->getIntrinsicID() == Intrinsic::fmuladd;
}

} // namespace

void defineUndefinedResults(Function &function, const device::Gpu &gpu) {
  for (Instruction *instruction : to_vector(make_pointer_range(instructions(function)))) {
    if (instruction->isTerminator())
      continue;
    IRBuilder<> builder(instruction->getNextNode());
    if (isa<FPToSIInst, FPToUIInst>(instruction))
      markOutOfRange(builder, *instruction);
    else if (instruction->isIntDivRem() && !isSafeToSpeculativelyExecute(instruction))
      disarmDivision(*instruction);
    else if (gpu.isNvidia() && instruction->isShift() && !isa<Constant>(instruction->getOperand(1)))
      clampShift(builder, *instruction);
    else if (needsFusing(*instruction, gpu))
      fuse(builder, cast<IntrinsicInst>(*instruction));
  }
}

} // namespace libspirv::simulator
