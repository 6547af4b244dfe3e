// These are the choices of DPC++ 2025.3's back ends. test/runtime/simulator/follows-floating-point-models.cpp holds them to that.

#include "runtime/simulator/lowering/RelaxedArithmetic.h"

#include "runtime/ir/Linking.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/IntrinsicsNVPTX.h"
#include "llvm/IR/Operator.h"

using namespace llvm;

namespace libspirv::simulator {
namespace {

StringRef calleeOf(const Instruction &instruction) {
  const auto *call = dyn_cast<CallBase>(&instruction);
  return call ? call->getCalledOperand()->getName() : "";
}

Intrinsic::ID intrinsicOf(const Instruction &instruction) {
  const auto *call = dyn_cast<CallBase>(&instruction);
  return call ? call->getIntrinsicID() : Intrinsic::not_intrinsic;
}

/// The mode is a register on AMD, so a callee has its kernel's.
struct Mode {
  const device::Gpu &gpu;
  const Function &kernel;

  [[nodiscard]] bool flushes(const llvm::Type *type) const {
    if (!type->isFPOrFPVectorTy())
      return false;
    type = type->getScalarType();
    const auto flushesIn = [&](const fltSemantics &format) { return kernel.getDenormalMode(format).outputsAreZero(); };
    // One modifier of PTX serves floats and halves. Before sm_53 a half is computed as a float, and is then normal.
    if (gpu.isNvidia())
      return (type->isFloatTy() || (type->isHalfTy() && gpu.version >= 53)) && flushesIn(APFloat::IEEEsingle());
    return !type->isBFloatTy() && flushesIn(type->getFltSemantics());
  }
};

Value *divideOnAmd(IRBuilder<> &builder, Value *x, Value *y) {
  Value *inverse = builder.CreateUnaryIntrinsic(Intrinsic::amdgcn_rcp, y);
  if (!x->getType()->isDoubleTy())
    return builder.CreateFMul(x, inverse);
  const auto refine = [&](Value *quotient, Value *dividend) {
    Value *rest = builder.CreateIntrinsic(Intrinsic::fma, y->getType(), {builder.CreateFNeg(y), quotient, dividend});
    return builder.CreateIntrinsic(Intrinsic::fma, y->getType(), {rest, inverse, quotient});
  };
  for (int step = 0; step < 2; ++step)
    inverse = refine(inverse, ConstantFP::get(y->getType(), 1));
  return refine(builder.CreateFMul(x, inverse), x);
}

/// The quotient of two scalars, or the square root of one.
Value *approximate(IRBuilder<> &builder, const Mode &mode, SmallVector<Value *> operands) {
  llvm::Type *type = operands[0]->getType();
  const bool divides = operands.size() == 2;
  if (type->isDoubleTy() && (mode.gpu.isNvidia() || !divides))
    return divides ? builder.CreateFDiv(operands[0], operands[1])
                   : builder.CreateUnaryIntrinsic(Intrinsic::sqrt, operands[0]);
  if (!mode.gpu.isNvidia())
    return divides ? divideOnAmd(builder, operands[0], operands[1])
                   : builder.CreateUnaryIntrinsic(Intrinsic::amdgcn_sqrt, operands[0]);
  for (Value *&operand : operands)
    operand = builder.CreateFPExt(operand, builder.getFloatTy());
  const bool flushes = mode.flushes(builder.getFloatTy());
  const Intrinsic::ID instruction = divides
                                        ? (flushes ? Intrinsic::nvvm_div_approx_ftz_f : Intrinsic::nvvm_div_approx_f)
                                        : (flushes ? Intrinsic::nvvm_sqrt_approx_ftz_f : Intrinsic::nvvm_sqrt_approx_f);
  return builder.CreateFPTrunc(builder.CreateIntrinsic(builder.getFloatTy(), instruction, operands), type);
}

/// Of a division or a square root that may be approximate, the number of operands. Otherwise zero.
unsigned relaxedOperands(const Instruction &instruction) {
  // DPC++'s own, which it leaves in at -O0.
  if (const StringRef callee = calleeOf(instruction); callee.starts_with("llvm.fpbuiltin."))
    return callee.contains(".fdiv.") ? 2 : callee.contains(".sqrt.");
  const unsigned operands =
      instruction.getOpcode() == Instruction::FDiv ? 2 : intrinsicOf(instruction) == Intrinsic::sqrt;
  const bool isUnsafe = instruction.getFunction()->getFnAttribute("unsafe-fp-math").getValueAsBool();
  return operands != 0 && (isUnsafe || instruction.hasApproxFunc()) ? operands : 0;
}

void makeApproximate(Instruction &instruction, unsigned count, const Mode &mode) {
  IRBuilder<> builder(&instruction);
  const auto *vector = dyn_cast<FixedVectorType>(instruction.getType());
  Value *result = PoisonValue::get(instruction.getType());
  for (unsigned element = 0; element < (vector ? vector->getNumElements() : 1); ++element) {
    SmallVector<Value *> operands;
    for (Value *operand : make_range(instruction.op_begin(), instruction.op_begin() + count))
      operands.push_back(vector ? builder.CreateExtractElement(operand, element) : operand);
    Value *scalar = approximate(builder, mode, operands);
    result = vector ? builder.CreateInsertElement(result, scalar, element) : scalar;
  }
  instruction.replaceAllUsesWith(result);
  instruction.eraseFromParent();
}

/// AMD's back end then leaves out the steps that make these exact. Returns null for any other instruction.
Value *approximateFunction(Instruction &call, const Mode &mode) {
  const Function &function = *call.getFunction();
  const Intrinsic::ID intrinsic = intrinsicOf(call);
  if (mode.gpu.isNvidia() || !call.getType()->isFloatTy() || intrinsic == Intrinsic::not_intrinsic ||
      !(call.hasApproxFunc() || function.getFnAttribute("approx-func-fp-math").getValueAsBool()))
    return nullptr;
  IRBuilder<> builder(&call);
  const auto times = [&](Value *x, double factor) {
    return builder.CreateFMul(x, ConstantFP::get(x->getType(), factor));
  };
  const auto power = [&](double factor) {
    return builder.CreateUnaryIntrinsic(Intrinsic::exp2, times(call.getOperand(0), factor));
  };
  if (intrinsic == Intrinsic::exp)
    return power(numbers::log2e);
  if (intrinsic == Intrinsic::exp10) {
    Value *high = power(0x1.a92p+1);
    return builder.CreateFMul(high, power(0x1.4f0978p-11));
  }
  if (intrinsic == Intrinsic::log || intrinsic == Intrinsic::log10)
    return times(builder.CreateUnaryIntrinsic(Intrinsic::log2, call.getOperand(0)),
                 intrinsic == Intrinsic::log ? numbers::ln2 : numbers::ln2 / numbers::ln10);
  return nullptr;
}

/// Whether the instruction looks at the mode for values of `type`. One that names .ftz itself does not.
bool obeysMode(const Instruction &instruction, const llvm::Type *type, const device::Gpu &gpu) {
  const bool isPtxHalf = gpu.isNvidia() && type->getScalarType()->isHalfTy();
  switch (intrinsicOf(instruction)) {
  case Intrinsic::not_intrinsic:
    if (isa<FPExtInst, FPTruncInst>(instruction) || instruction.getOpcode() == Instruction::FDiv)
      return !isPtxHalf;
    return isa<BinaryOperator, FCmpInst>(instruction) || (isa<UnaryOperator>(instruction) && gpu.isNvidia());
  case Intrinsic::fma:
  case Intrinsic::fmuladd:
  case Intrinsic::minnum:
  case Intrinsic::maxnum:
  case Intrinsic::canonicalize:
    return true;
  case Intrinsic::fabs:
    return gpu.isNvidia();
  case Intrinsic::copysign:
    return isPtxHalf;
  case Intrinsic::sqrt:
  case Intrinsic::floor:
  case Intrinsic::ceil:
  case Intrinsic::trunc:
  case Intrinsic::rint:
  case Intrinsic::roundeven:
  case Intrinsic::ldexp:
  case Intrinsic::frexp:
  case Intrinsic::exp:
  case Intrinsic::exp2:
  case Intrinsic::exp10:
  case Intrinsic::log:
  case Intrinsic::log2:
  case Intrinsic::log10:
  case Intrinsic::amdgcn_rcp:
  case Intrinsic::amdgcn_rsq:
  case Intrinsic::amdgcn_sqrt:
  case Intrinsic::amdgcn_fract:
  case Intrinsic::amdgcn_fmed3:
  case Intrinsic::amdgcn_cvt_pkrtz:
    return !isPtxHalf;
  default:
    return false;
  }
}

/// By its bits, which the host's own mode cannot disturb.
Value *flushed(IRBuilder<> &builder, Value *value) {
  llvm::Type *type = value->getType(), *word = type->getWithNewType(builder.getIntNTy(type->getScalarSizeInBits()));
  const APInt exponent = APFloat::getInf(type->getScalarType()->getFltSemantics()).bitcastToAPInt();
  Value *bits = builder.CreateBitCast(value, word);
  Value *isTiny = builder.CreateIsNull(builder.CreateAnd(bits, exponent));
  Value *sign = builder.CreateAnd(bits, APInt::getSignMask(exponent.getBitWidth()));
  return builder.CreateBitCast(builder.CreateSelect(isTiny, sign, bits), type);
}

void flushSubnormals(Function &function, const Mode &mode) {
  DenseSet<const Value *> known;
  for (Instruction *instruction : to_vector(make_pointer_range(instructions(function)))) {
    const auto flushes = [&](const Value *value) {
      return mode.flushes(value->getType()) && obeysMode(*instruction, value->getType(), mode.gpu);
    };
    IRBuilder<> builder(instruction);
    for (Use &operand : instruction->operands())
      if (flushes(operand) && !known.contains(operand))
        operand = flushed(builder, operand);
    if (!flushes(instruction))
      continue;
    const SmallVector<Use *> uses(make_pointer_range(instruction->uses()));
    builder.SetInsertPoint(instruction->getNextNode());
    Value *result = flushed(builder, instruction);
    known.insert(result);
    for (Use *use : uses)
      use->set(result);
  }
}

/// With subnormals flushed, all that llvm.canonicalize has left to do is to quiet a NaN. LLVM 19 cannot select it for x86.
void expandCanonicalize(Instruction &call) {
  IRBuilder<> builder(&call);
  Value *x = call.getOperand(0);
  call.replaceAllUsesWith(builder.CreateSelect(builder.CreateFCmpUNO(x, x), builder.CreateFAdd(x, x), x));
  call.eraseFromParent();
}

} // namespace

void relaxArithmetic(Module &module, const device::Gpu &gpu) {
  const auto kernel = find_if(module, device::isKernel);
  if (kernel == module.end())
    return;
  const Mode mode{gpu, *kernel};
  for (Function &function : module) {
    for (Instruction &instruction : make_early_inc_range(instructions(function)))
      if (const unsigned operands = relaxedOperands(instruction)) {
        makeApproximate(instruction, operands, mode);
      } else if (Value *approximation = approximateFunction(instruction, mode)) {
        instruction.replaceAllUsesWith(approximation);
        instruction.eraseFromParent();
      }
    flushSubnormals(function, mode);
    for (Instruction &instruction : make_early_inc_range(instructions(function)))
      if (intrinsicOf(instruction) == Intrinsic::canonicalize)
        expandCanonicalize(instruction);
  }
}

} // namespace libspirv::simulator
