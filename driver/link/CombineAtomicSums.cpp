// NVIDIA's hardware adds each lane's float in turn, where ptxas combines integers. This does the same for a relaxed addition
// to global memory whose result is not used and whose address is the same for all lanes:
//
//   atom.relaxed.gpu.global.add.f32 _, [%p], %x    ->    if (all 32 lanes are active) { %x = their sum; lane 0 goes on }
//                                                        atom.relaxed.gpu.global.add.f32 _, [%p], %x
//
// The lanes' additions may always follow each other directly. They meet again after the atomic, so that each one's later loads
// and releases come after its own addition. The sum is rounded in another order, as it is on AMD. It starts from no zero, so
// -0 survives. Any other address costs nothing, since the test is made here and not at run time.

#include "driver/link/CombineAtomicSums.h"

#include "driver/link/SharedAddresses.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicsNVPTX.h"
#include "llvm/Support/Regex.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

namespace libspirv::link {
namespace {

constexpr unsigned Lanes = 32, AllLanes = ~0U;

/// As ptx-nvidiacl/atomic writes it from sm_70 on, with the float's bits as an integer.
bool isCombinable(const Instruction &instruction) {
  static const Regex addition(R"(^atom\.relaxed\.(sys|gpu|cta)\.global\.add\.f(32|64) \$0, \[\$1\], \$2;$)");
  const auto *call = dyn_cast<CallInst>(&instruction);
  return call && call->isInlineAsm() && call->use_empty() &&
         addition.match(cast<InlineAsm>(call->getCalledOperand())->getAsmString()) &&
         call->getArgOperand(1)->getType()->isIntegerTy() && isUniform(call->getArgOperand(0));
}

Value *sumOverWarp(IRBuilder<> &builder, Value *bits) {
  const unsigned words = bits->getType()->getIntegerBitWidth() / 32;
  Type *real = words == 1 ? builder.getFloatTy() : builder.getDoubleTy();
  Value *sum = builder.CreateBitCast(bits, real);
  for (unsigned distance = Lanes / 2; distance != 0; distance /= 2) {
    Value *other = builder.CreateBitCast(sum, FixedVectorType::get(builder.getInt32Ty(), words));
    for (unsigned index = 0; index < words; ++index) {
      Value *word = builder.CreateIntrinsic(Intrinsic::nvvm_shfl_sync_bfly_i32, {},
                                            {builder.getInt32(AllLanes), builder.CreateExtractElement(other, index),
                                             builder.getInt32(distance), builder.getInt32(Lanes - 1)});
      other = builder.CreateInsertElement(other, word, index);
    }
    sum = builder.CreateFAdd(sum, builder.CreateBitCast(other, real));
  }
  return builder.CreateBitCast(sum, bits->getType());
}

void combine(CallInst &addition) {
  IRBuilder<> builder(&addition);
  BasicBlock *before = addition.getParent();
  Value *own = addition.getArgOperand(1), *active = builder.CreateIntrinsic(Intrinsic::nvvm_activemask, {});
  builder.SetInsertPoint(
      SplitBlockAndInsertIfThen(builder.CreateICmpEQ(active, builder.getInt32(AllLanes)), &addition, false));
  BasicBlock *together = builder.GetInsertBlock();
  Value *sum = sumOverWarp(builder, own);
  Value *isFirst = builder.CreateIsNull(builder.CreateIntrinsic(Intrinsic::nvvm_read_ptx_sreg_laneid, {}));

  builder.SetInsertPoint(&addition);
  const auto either = [&](Value *ifTogether, Value *otherwise) {
    PHINode *choice = builder.CreatePHI(otherwise->getType(), 2);
    choice->addIncoming(ifTogether, together);
    choice->addIncoming(otherwise, before);
    return choice;
  };
  addition.setArgOperand(1, either(sum, own));
  Instruction *ifAdding = SplitBlockAndInsertIfThen(either(isFirst, builder.getTrue()), &addition, false);
  builder.SetInsertPoint(&addition);
  builder.CreateIntrinsic(Intrinsic::nvvm_bar_warp_sync, {}, active);
  addition.moveBefore(ifAdding->getIterator());
}

} // namespace

PreservedAnalyses CombineAtomicSums::run(Function &function, FunctionAnalysisManager &) {
  if (function.getCallingConv() != CallingConv::PTX_Kernel || function.hasOptNone())
    return PreservedAnalyses::all();
  for (Instruction *addition : to_vector(make_pointer_range(make_filter_range(instructions(function), isCombinable))))
    combine(cast<CallInst>(*addition));
  return PreservedAnalyses::none();
}

} // namespace libspirv::link
