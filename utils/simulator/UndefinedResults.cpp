#include "utils/simulator/UndefinedResults.h"

#include "utils/simulator/Lane.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"

#include <cmath>

using namespace llvm;

namespace libspirv::simulator {
namespace {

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

void markOutOfRange(IRBuilder<> &builder, Instruction &conversion) {
  const unsigned bits = conversion.getType()->getScalarSizeInBits();
  const bool isSigned = conversion.getOpcode() == Instruction::FPToSI;
  llvm::Type *wide = conversion.getType()->getWithNewType(builder.getDoubleTy());
  Value *whole = builder.CreateUnaryIntrinsic(Intrinsic::trunc, builder.CreateFPExt(conversion.getOperand(0), wide));
  const double end = std::ldexp(1.0, int(bits - isSigned));
  Value *inRange = builder.CreateAnd(builder.CreateFCmpOGE(whole, ConstantFP::get(wide, isSigned ? -end : 0)),
                                     builder.CreateFCmpOLT(whole, ConstantFP::get(wide, end)));
  replaceUnless(builder, inRange, conversion,
                ConstantInt::get(conversion.getType(), APInt(64, Marker).zextOrTrunc(bits)));
}

} // namespace

void defineUndefinedResults(Function &function, const device::Gpu &gpu) {
  for (Instruction *instruction : to_vector(make_pointer_range(instructions(function)))) {
    if (instruction->isTerminator())
      continue;
    IRBuilder<> builder(instruction->getNextNode());
    if (isa<FPToSIInst, FPToUIInst>(instruction))
      markOutOfRange(builder, *instruction);
    else if (gpu.isNvidia() && instruction->isShift() && !isa<Constant>(instruction->getOperand(1)))
      clampShift(builder, *instruction);
  }
}

} // namespace libspirv::simulator
