#include "runtime/simulator/lowering/Instrumentation.h"
#include "runtime/simulator/lowering/Locations.h"
#include "runtime/simulator/lowering/Pointers.h"
#include "runtime/simulator/lowering/Sites.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Analysis/AssumptionCache.h"
#include "llvm/Analysis/CodeMetrics.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/InstVisitor.h"

using namespace llvm;

namespace libspirv::simulator {
namespace {

// What instrumented code calls.

void tellBlock(Observation *observation, unsigned block, unsigned instructions) noexcept {
  observation->tell(&Observer::enter, block, instructions);
}

void tellAccess(Observation *observation, uint64_t address, size_t bytes, uint64_t manner,
                const std::byte *stored) noexcept {
  if (Access access{address, bytes, std::bit_cast<Manner>(manner), revealed(stored)}; bytes != 0)
    observation->tell(access);
}

void tellApproach(Observation *observation, uint64_t address, size_t bytes, uint64_t manner) noexcept {
  observation->tellApproach({address, bytes, std::bit_cast<Manner>(manner)});
}

void tellFence(Observation *observation, uint64_t manner) noexcept {
  observation->tell(&Observer::fence, std::bit_cast<Manner>(manner).order);
}

/// NVPTX's back end answers this from the pointer's origin. The optimiser does not look that far.
bool isSettledSpaceTest(const Value *value) {
  const auto *test = dyn_cast<IntrinsicInst>(value);
  return test && test->getCalledFunction()->getName().starts_with("llvm.nvvm.isspacep.") &&
         getUnderlyingObject(test->getArgOperand(0))->getType()->getPointerAddressSpace() != 0;
}

/// Leaves out what becomes no machine code, or only now and then.
unsigned weightOf(const Instruction &instruction) {
  if (const auto *call = dyn_cast<CallBase>(&instruction); call && call->isInlineAsm())
    return count_if(split(cast<InlineAsm>(call->getCalledOperand())->getAsmString(), ';'), [](StringRef statement) {
      statement = statement.trim(" \t\n{}");
      return !statement.empty() && !statement.starts_with(".");
    });
  if (const auto *branch = dyn_cast<BranchInst>(&instruction))
    return branch->isConditional() && !isSettledSpaceTest(branch->getCondition());
  // These only say which registers are meant.
  if (isa<InsertElementInst, ExtractElementInst>(instruction))
    return !isa<Constant>(instruction.getOperand(instruction.getNumOperands() - 1));
  if (isa<TruncInst>(instruction))
    return instruction.getType()->getScalarSizeInBits() < 32;
  const auto *intrinsic = dyn_cast<IntrinsicInst>(&instruction);
  return !isa<PHINode, AllocaInst, BitCastInst, AddrSpaceCastInst, PtrToIntInst, IntToPtrInst, FreezeInst,
              ExtractValueInst, InsertValueInst, ShuffleVectorInst, UnreachableInst>(instruction) &&
         !isAssumeLikeIntrinsic(&instruction) && !isSettledSpaceTest(&instruction) &&
         !(intrinsic &&
           is_contained({Intrinsic::annotation, Intrinsic::arithmetic_fence}, intrinsic->getIntrinsicID()));
}

/// The store that replaces what was loaded before the work-item can have synchronised. It races with all that the load does.
StoreInst *overwriting(LoadInst &load) {
  for (Instruction *next = &load; !next->isTerminator() && !next->isAtomic() && !needsModel(*next);
       next = next->getNextNode()) {
    if (isa<CallBase>(next) && !isa<IntrinsicInst>(next))
      break;
    if (auto *store = dyn_cast<StoreInst>(next); store && store->getPointerOperand() == load.getPointerOperand())
      return load.isSimple() && store->getValueOperand()->getType() == load.getType() ? store : nullptr;
  }
  return nullptr;
}

class MemoryInstrumentation : public InstVisitor<MemoryInstrumentation> {
public:
  MemoryInstrumentation(Function &function, Observation &observation, bool joinsUpdates)
      : layout(function.getDataLayout()), observation(observation), joinsUpdates(joinsUpdates),
        builder(&*function.getEntryBlock().begin()),
        spill(builder.CreateAlloca(builder.getInt8Ty(), builder.getInt32(1))) {}

  void visitLoadInst(LoadInst &load) {
    const Manner manner{.reads = true,
                        .isAtomic = load.isAtomic(),
                        .alignmentMask = takeAlignment(load),
                        .order = orderOf(load.getOrdering(), load.getSyncScopeID())};
    if (StoreInst *store = joinsUpdates ? overwriting(load) : nullptr; store && updates.insert(store).second)
      return;
    if (startAt(load, load.getPointerOperand()))
      tell(load.getPointerOperand(), sizeOf(&load), encode(manner));
  }

  void visitStoreInst(StoreInst &store) {
    Value *value = store.getValueOperand();
    const Manner manner{.reads = updates.contains(&store),
                        .writes = true,
                        .isAtomic = store.isAtomic(),
                        .alignmentMask = takeAlignment(store),
                        .order = orderOf(store.getOrdering(), store.getSyncScopeID())};
    if (startAt(store, store.getPointerOperand()))
      tell(store.getPointerOperand(), sizeOf(value), encode(manner),
           manner.isAtomic || manner.reads ? nullptr : inMemory(value));
  }

  void visitAtomicRMWInst(AtomicRMWInst &update) {
    if (startAt(update, update.getPointerOperand()))
      tell(update.getPointerOperand(), sizeOf(&update),
           encodeUpdate(true, update.getOrdering(), update.getSyncScopeID()));
  }

  void visitAtomicCmpXchgInst(AtomicCmpXchgInst &exchange) {
    if (startAt(exchange, exchange.getPointerOperand()))
      tell(exchange.getPointerOperand(), sizeOf(exchange.getCompareOperand()),
           builder.CreateSelect(builder.CreateExtractValue(&exchange, 1),
                                encodeUpdate(true, exchange.getSuccessOrdering(), exchange.getSyncScopeID()),
                                encodeUpdate(false, exchange.getFailureOrdering(), exchange.getSyncScopeID())));
  }

  void visitMemTransferInst(MemTransferInst &copy) {
    const uint8_t ofSource = maskOf(copy.getSourceAlign()), ofDestination = maskOf(copy.getDestAlign());
    copy.setSourceAlignment(Align(1));
    copy.setDestAlignment(Align(1));
    if (startAt(copy, copy.getRawSource()))
      tell(copy.getRawSource(), copy.getLength(), encode({.reads = true, .alignmentMask = ofSource}));
    if (startAt(copy, copy.getRawDest()))
      tell(copy.getRawDest(), copy.getLength(), encode({.writes = true, .alignmentMask = ofDestination}),
           copy.getRawSource());
  }

  void visitMemSetInst(MemSetInst &fill) {
    if (startAt(fill, fill.getRawDest()))
      tell(fill.getRawDest(), fill.getLength(), encode({.writes = true, .repeats = true}), inMemory(fill.getValue()));
  }

  void visitFenceInst(FenceInst &fence) {
    builder.SetInsertPoint(&fence);
    callHost(
        builder, reinterpret_cast<void *>(&tellFence),
        {hostAddress(builder, &observation), encode({.order = orderOf(fence.getOrdering(), fence.getSyncScopeID())})});
  }

private:
  /// Returns false for what cannot be global or local memory.
  bool startAt(Instruction &instruction, Value *pointer) {
    if (pointer->getType()->getPointerAddressSpace() > unsigned(device::Space::Local) || isPrivate(pointer))
      return false;
    builder.SetInsertPoint(&instruction);
    if (instruction.isAtomic()) {
      approach(instruction, pointer);
      // Other lanes may run just before an atomic, but not just after.
      builder.SetInsertPoint(instruction.getNextNode());
      builder.SetCurrentDebugLocation(instruction.getDebugLoc());
    }
    return true;
  }

  void approach(Instruction &atomic, Value *pointer) {
    const auto *update = dyn_cast<AtomicRMWInst>(&atomic);
    const bool computes = update ? update->getOperation() != AtomicRMWInst::Xchg : isa<AtomicCmpXchgInst>(atomic);
    ConstantInt *bytes = sizeOf(isa<LoadInst>(atomic) ? &atomic : atomic.getOperand(!isa<StoreInst>(atomic)));
    callHost(builder, reinterpret_cast<void *>(&tellApproach),
             {hostAddress(builder, &observation), builder.CreatePtrToInt(pointer, builder.getInt64Ty()), bytes,
              encode({.isAtomic = true, .isUpdate = computes, .alignmentMask = uint8_t(bytes->getZExtValue() - 1)})});
  }

  /// The back end may join a small access with its neighbours, but to no more than 16 bytes.
  static uint8_t maskOf(MaybeAlign alignment) { return std::min<uint64_t>(alignment.valueOrOne().value(), 16) - 1; }

  /// The host must not fault on a misaligned vector, so that the program runs on after the finding.
  uint8_t takeAlignment(Instruction &access) {
    const Align alignment = getLoadStoreAlignment(&access);
    if (access.isAtomic())
      return 0;
    if (observation.regions)
      setLoadStoreAlignment(&access, Align(1));
    return maskOf(alignment);
  }

  void tell(Value *pointer, Value *bytes, Value *manner, Value *stored = nullptr) {
    llvm::Type *word = builder.getInt64Ty();
    callHost(builder, reinterpret_cast<void *>(&tellAccess),
             {hostAddress(builder, &observation), builder.CreatePtrToInt(pointer, word),
              builder.CreateZExt(bytes, word), manner,
              stored ? builder.CreatePtrToInt(stored, word) : builder.getInt64(0)});
  }

  ConstantInt *sizeOf(const Value *value) { return builder.getInt64(layout.getTypeStoreSize(value->getType())); }

  Value *inMemory(Value *value) {
    spillBytes = std::max(spillBytes, sizeOf(value)->getZExtValue());
    spill->setOperand(0, builder.getInt32(spillBytes));
    builder.CreateAlignedStore(value, spill, Align(1));
    return spill;
  }

  Value *encode(Manner manner) { return builder.getInt64(std::bit_cast<uint64_t>(manner)); }

  Value *encodeUpdate(bool writes, AtomicOrdering ordering, SyncScope::ID scope) {
    return encode(
        {.reads = true, .writes = writes, .isAtomic = true, .isUpdate = true, .order = orderOf(ordering, scope)});
  }

  Order orderOf(AtomicOrdering ordering, SyncScope::ID scope) {
    SmallVector<StringRef> names;
    builder.getContext().getSyncScopeNames(names);
    return {isAcquireOrStronger(ordering), isReleaseOrStronger(ordering),
            StringSwitch<Scope>(names[scope])
                .StartsWith("singlethread", Scope::WorkItem)
                .StartsWith("wavefront", Scope::SubGroup)
                .StartsWith("workgroup", Scope::WorkGroup)
                .Case("block", Scope::WorkGroup)
                .Default(Scope::Device)};
  }

  const DataLayout &layout;
  Observation &observation;
  const bool joinsUpdates;
  IRBuilder<> builder;
  AllocaInst *spill;
  uint64_t spillBytes = 1;
  /// Stores that stand for a load too.
  SmallPtrSet<const StoreInst *, 8> updates;
};

} // namespace

void observeBlocks(Module &module, Observation &observation) {
  unsigned number = 0;
  for (Function &function : module) {
    AssumptionCache assumptions(function);
    SmallPtrSet<const Value *, 16> onlyAssumed;
    CodeMetrics::collectEphemeralValues(&function, &assumptions, onlyAssumed);
    for (BasicBlock &block : function) {
      unsigned instructions = 0;
      for (const Instruction &instruction : block)
        instructions += onlyAssumed.contains(&instruction) ? 0 : weightOf(instruction);
      IRBuilder<> builder(&block, block.getFirstNonPHIOrDbgOrAlloca());
      callHost(builder, reinterpret_cast<void *>(&tellBlock),
               {hostAddress(builder, &observation), builder.getInt32(number++), builder.getInt32(instructions)});
    }
  }
}

void observeMemory(Function &function, Observation &observation, bool joinsUpdates) {
  MemoryInstrumentation instrumentation(function, observation, joinsUpdates);
  for (Instruction *instruction : to_vector(make_pointer_range(instructions(function))))
    instrumentation.visit(instruction);
}

} // namespace libspirv::simulator
