// On NVIDIA, unrolls a short loop with a run-time count as nvcc does: its addresses first become pointers that step, and
// the body is then repeated four times.
//
//   %k = phi [0, ...], [%k + 1, ...]                    %p = phi [(%x + sext %row), ...], [(%p + 4), ...]
//   load (%x + sext (%row + %k))                  ->    load %p; load (%p + 1); load (%p + 2); load (%p + 3)
//
// The wrapper keeps DPC++ from unrolling such loops, since it does so first and then computes each copy's address anew. An
// address is stepped only where it is proved to be linear, so an index that may wrap is left alone. A loop with
// a barrier, a shuffle or any other call is not touched, nor is one with a pragma.

#include "driver/link/UnrollLoops.h"

#include "driver/link/Analyses.h"

#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/Analysis/ScalarEvolutionExpressions.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Transforms/Utils/Local.h"
#include "llvm/Transforms/Utils/LoopSimplify.h"
#include "llvm/Transforms/Utils/LoopUtils.h"
#include "llvm/Transforms/Utils/ScalarEvolutionExpander.h"
#include "llvm/Transforms/Utils/UnrollLoop.h"

using namespace llvm;
using namespace llvm::PatternMatch;

namespace libspirv::link {
namespace {

constexpr unsigned Copies = 4, MostInstructions = 60;

/// Each takes two registers.
constexpr unsigned MostPointers = 6;

bool isWorthUnrolling(const Loop &loop, ScalarEvolution &evolution) {
  unsigned size = 0;
  for (const BasicBlock *block : loop.blocks())
    for (const Instruction &instruction : *block) {
      const auto *call = dyn_cast<CallBase>(&instruction);
      if (call && (!isa<IntrinsicInst>(call) || call->isConvergent() || call->cannotDuplicate()))
        return false;
      size += !isa<PHINode, AddrSpaceCastInst, BitCastInst, AssumeInst>(instruction);
    }
  const unsigned mostRounds = evolution.getSmallConstantMaxTripCount(&loop);
  return size <= MostInstructions && hasUnrollTransformation(&loop) == TM_Unspecified &&
         loop.getExitingBlock() == loop.getLoopLatch() && evolution.hasLoopInvariantBackedgeTakenCount(&loop) &&
         evolution.getSmallConstantTripCount(&loop) == 0 && (mostRounds == 0 || mostRounds >= 2 * Copies);
}

/// An index in 64 bits. If a step without signed wrap does overflow, the index is poison and the access undefined anyway.
const SCEV *widened(Value *index, const Loop &loop, ScalarEvolution &evolution, unsigned depth = 0) {
  Value *first = nullptr, *second = nullptr;
  const auto inner = [&](Value *operand) { return widened(operand, loop, evolution, depth + 1); };
  if (!loop.isLoopInvariant(index) && depth < 6) {
    if (match(index, m_SExtLike(m_Value(first))))
      return inner(first);
    if (match(index, m_NSWAddLike(m_Value(first), m_Value(second))))
      return evolution.getAddExpr(inner(first), inner(second));
    if (match(index, m_NSWMul(m_Value(first), m_Value(second))))
      return evolution.getMulExpr(inner(first), inner(second));
  }
  return evolution.getNoopOrSignExtend(evolution.getSCEV(index), Type::getInt64Ty(index->getContext()));
}

const SCEV *evolutionOf(Value *address, const Loop &loop, ScalarEvolution &evolution) {
  auto *element = dyn_cast<GetElementPtrInst>(address);
  if (!element || loop.isLoopInvariant(element) || element->getNumIndices() != 1 ||
      !element->getOperand(1)->getType()->isIntegerTy(64) ||
      element->getDataLayout().getIndexTypeSizeInBits(element->getType()) != 64)
    return evolution.getSCEV(address);
  const SCEV *index = widened(element->getOperand(1), loop, evolution);
  return evolution.getAddExpr(
      evolutionOf(element->getPointerOperand(), loop, evolution),
      evolution.getMulExpr(index, evolution.getSizeOfExpr(index->getType(), element->getSourceElementType())));
}

void stepAddresses(Loop &loop, ScalarEvolution &evolution) {
  SCEVExpander expander(evolution, loop.getHeader()->getDataLayout(), "");
  Instruction *before = loop.getLoopPreheader()->getTerminator(), *end = loop.getLoopLatch()->getTerminator();
  SmallMapVector<const SCEV *, Value *, 8> pointers;
  const auto pointerFor = [&](const SCEVAddRecExpr &address) -> Value * {
    const SCEV *start = address.getStart(), *step = address.getStepRecurrence(evolution);
    if (pointers.size() == MostPointers || !expander.isSafeToExpandAt(start, before) ||
        !expander.isSafeToExpandAt(step, before))
      return nullptr;
    PHINode *pointer = PHINode::Create(address.getType(), 2, "", loop.getHeader()->begin());
    pointer->addIncoming(expander.expandCodeFor(start, nullptr, before), before->getParent());
    pointer->addIncoming(IRBuilder<>(end).CreatePtrAdd(pointer, expander.expandCodeFor(step, nullptr, before)),
                         end->getParent());
    return pointers[&address] = pointer;
  };

  SmallVector<WeakTrackingVH> replaced;
  for (BasicBlock *block : loop.blocks())
    for (Instruction &access : make_filter_range(*block, isPlainAccess)) {
      const auto *address = dyn_cast<SCEVAddRecExpr>(evolutionOf(addressOf(access), loop, evolution));
      if (!address || address->getLoop() != &loop || !address->isAffine())
        continue;
      IRBuilder<> builder(&access);
      Value *stepped = nullptr;
      for (const auto &[other, pointer] : pointers)
        if (const std::optional<APInt> distance = evolution.computeConstantDifference(address, other);
            distance && !stepped && other->getType() == address->getType())
          stepped = builder.CreatePtrAdd(pointer, builder.getInt(*distance));
      stepped = stepped ? stepped : pointerFor(*address);
      if (!stepped)
        continue;
      Use &operand = access.getOperandUse(isa<StoreInst>(access));
      replaced.push_back(operand.get());
      operand = builder.CreateAddrSpaceCast(stepped, operand->getType());
    }
  RecursivelyDeleteTriviallyDeadInstructionsPermissive(replaced);
  evolution.forgetLoop(&loop);
}

} // namespace

void unrollLoops(Function &function) {
  if (!function.getParent()->getTargetTriple().isNVPTX() || function.isDeclaration() || function.hasOptNone() ||
      function.hasOptSize())
    return;
  Analyses facts(function);
  const TargetTransformInfo costs(function.getDataLayout());
  OptimizationRemarkEmitter remarks(&function, nullptr);
  for (Loop *loop : facts.loops.getLoopsInPreorder()) {
    if (!loop->isInnermost() || !isWorthUnrolling(*loop, facts.evolution))
      continue;
    Loop *outermost = loop->getOutermostLoop();
    simplifyLoop(outermost, &facts.dominators, &facts.loops, &facts.evolution, &facts.assumptions, nullptr, false);
    if (!loop->isLoopSimplifyForm())
      continue;
    stepAddresses(*loop, facts.evolution);
    formLCSSARecursively(*loop->getOutermostLoop(), facts.dominators, &facts.loops, &facts.evolution);
    UnrollLoop(loop,
               {.Count = Copies,
                .Force = false,
                .Runtime = true,
                .AllowExpensiveTripCount = false,
                .UnrollRemainder = false,
                .ForgetAllSCEV = false,
                .SCEVExpansionBudget = 8},
               &facts.loops, &facts.evolution, &facts.dominators, &facts.assumptions, &costs, &remarks, true);
  }
}

} // namespace libspirv::link
