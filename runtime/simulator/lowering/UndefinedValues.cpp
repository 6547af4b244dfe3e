// Gives each value that may be undefined a shadow: a bit for each element, which is set if it is. A store, a call or a
// shuffle passes such an element on as the marker. Where bits of several values may be mixed, as in a bit-field, the result
// counts as defined, so that there is no false alarm.

#include "runtime/ir/Linking.h"
#include "runtime/simulator/lowering/Decoder.h"
#include "runtime/simulator/lowering/Instrumentation.h"
#include "runtime/simulator/lowering/Pointers.h"
#include "runtime/simulator/lowering/Sites.h"
#include "runtime/simulator/observers/Definedness.h"

#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/InstSimplifyFolder.h"
#include "llvm/IR/InstVisitor.h"

using namespace llvm;

namespace libspirv::simulator {
namespace {

// What instrumented code calls.

uint64_t tellLoaded(Definedness *check, uint64_t address, uint64_t elementBytes, uint64_t count) noexcept {
  return check->loaded(revealed(address), elementBytes, count);
}

void tellStored(Definedness *check, uint64_t address, uint64_t elementBytes, uint64_t count, uint64_t undefined,
                uint64_t kind) noexcept {
  check->stored(revealed(address), elementBytes, count, undefined, Definedness::Stored(kind));
}

void tellCopied(Definedness *check, uint64_t to, uint64_t from, uint64_t bytes) noexcept {
  check->copied(revealed(to), revealed(from), bytes);
}

void tellUsed(Definedness *check, uint64_t undefined, uint64_t use) noexcept {
  if (undefined != 0)
    check->used(Definedness::Use(use));
}

void tellPassed(Definedness *check, uint64_t isMarker, uint64_t isUndefined) noexcept {
  if (isMarker != 0)
    check->passed(isUndefined);
}

void tellReceived(Definedness *check, uint64_t isMarker) noexcept {
  if (isMarker != 0)
    check->received();
}

unsigned countOf(const llvm::Type *type) {
  const auto *vector = dyn_cast<FixedVectorType>(type);
  return vector ? vector->getNumElements() : 1;
}

bool hasShadow(const llvm::Type *type) {
  return (type->isIntOrIntVectorTy() || type->isFPOrFPVectorTy() || type->isPointerTy()) && countOf(type) <= 64;
}

bool canBeMarker(const llvm::Type *type) {
  return hasShadow(type) && is_contained({32U, 64U}, type->getScalarSizeInBits());
}

/// Which argument of a call goes to another lane.
std::optional<unsigned> shuffledArgument(const CallBase &call) {
  constexpr std::pair<StringRef, unsigned> Shuffles[] = {
      {"llvm.nvvm.shfl.sync.", 1},   {"llvm.amdgcn.ds.bpermute", 1}, {"llvm.amdgcn.ds.swizzle", 0},
      {"llvm.amdgcn.update.dpp", 1}, {"llvm.amdgcn.readlane", 0},    {"llvm.amdgcn.readfirstlane", 0},
      {"llvm.amdgcn.permlane16", 1}, {"llvm.amdgcn.permlanex16", 1}, {"llvm.amdgcn.permlane64", 0},
      {ShuffleSourceCheck, 0}};
  for (const auto &[name, argument] : Shuffles)
    if (call.getCalledOperand()->getName().starts_with(name) && canBeMarker(call.getType()))
      return argument;
  return std::nullopt;
}

class Shadows : public InstVisitor<Shadows> {
public:
  Shadows(Function &function, Definedness &check)
      : function(function), check(check), builder(function.getContext(), InstSimplifyFolder(function.getDataLayout())) {
  }

  void run() {
    SmallVector<Instruction *> all;
    for (BasicBlock *block : ReversePostOrderTraversal<Function *>(&function))
      append_range(all, make_pointer_range(*block));
    builder.SetInsertPointPastAllocas(&function);
    for (Argument &parameter : function.args())
      if (!device::isKernel(function))
        detect(parameter);
    for (Instruction *instruction : all) {
      builder.SetInsertPoint(instruction);
      visit(instruction);
    }
    finishPhis();
  }

  void visitPHINode(PHINode &phi) {
    if (hasShadow(phi.getType()) && mayBeUndefined(phi))
      shadows[phis.emplace_back(&phi)] = builder.CreatePHI(shadowType(phi), phi.getNumIncomingValues());
  }

  void visitLoadInst(LoadInst &load) {
    use(load.getPointerOperand(), Definedness::Address);
    builder.SetInsertPoint(load.getNextNode());
    if (isPrivate(load.getPointerOperand()))
      return detect(load);
    if (const uint64_t bytes = elementBytes(load); bytes != 0 && !isConstantMemory(load.getPointerOperand())) {
      Value *bits = tell(&tellLoaded, {load.getPointerOperand(), number(bytes), number(countOf(load.getType()))});
      shadows[&load] = builder.CreateBitCast(builder.CreateTrunc(bits, builder.getIntNTy(countOf(load.getType()))),
                                             shadowType(load));
    }
  }

  void visitStoreInst(StoreInst &store) {
    Value *value = store.getValueOperand();
    use(store.getPointerOperand(), Definedness::Address);
    passOn(store.getOperandUse(0));
    builder.SetInsertPoint(store.getNextNode());
    if (const uint64_t bytes = elementBytes(*value); bytes != 0 && !isPrivate(store.getPointerOperand()))
      tell(&tellStored, {store.getPointerOperand(), number(bytes), number(countOf(value->getType())), shadowOf(value),
                         number(kindOf(store, *value))});
  }

  void visitMemTransferInst(MemTransferInst &copy) {
    builder.SetInsertPoint(copy.getNextNode());
    if (!isPrivate(copy.getRawSource()) || !isPrivate(copy.getRawDest()))
      tell(&tellCopied, {copy.getRawDest(), copy.getRawSource(), copy.getLength()});
  }

  void visitAtomicRMWInst(AtomicRMWInst &update) {
    use(update.getPointerOperand(), Definedness::Address);
    use(update.getValOperand(), Definedness::Atomic);
  }

  void visitBranchInst(BranchInst &branch) {
    if (branch.isConditional())
      use(branch.getCondition(), Definedness::Branch);
  }

  void visitSwitchInst(SwitchInst &choice) { use(choice.getCondition(), Definedness::Branch); }

  void visitReturnInst(ReturnInst &end) {
    if (end.getReturnValue())
      passOn(end.getOperandUse(0));
  }

  void visitCallBase(CallBase &call) {
    // The simulator's own.
    if (isa<ConstantExpr>(call.getCalledOperand()))
      return;
    if (const std::optional<unsigned> argument = shuffledArgument(call))
      return visitShuffle(call, *argument);
    if (isa<IntrinsicInst>(call) || needsModel(call))
      return call.mayHaveSideEffects() || call.isConvergent() ? void() : combine(call, call.args());
    for (Use &argument : call.args())
      passOn(argument);
    builder.SetInsertPoint(call.getNextNode());
    detect(call);
  }

  void visitSelectInst(SelectInst &select) {
    if (hasShadow(select.getType()))
      shadows[&select] = builder.CreateOr(reshaped(shadowOf(select.getCondition()), select),
                                          builder.CreateSelect(select.getCondition(), shadowOf(select.getTrueValue()),
                                                               shadowOf(select.getFalseValue())));
  }

  void visitBinaryOperator(BinaryOperator &operation) {
    if (operation.getOpcode() != Instruction::And && operation.getOpcode() != Instruction::Or)
      combine(operation, operation.operands());
    else if (hasShadow(operation.getType()))
      shadows[&operation] = builder.CreateAnd(shadowOf(operation.getOperand(0)), shadowOf(operation.getOperand(1)));
  }

  void visitExtractElementInst(ExtractElementInst &extraction) {
    if (shadows.contains(extraction.getVectorOperand()))
      shadows[&extraction] =
          builder.CreateExtractElement(shadowOf(extraction.getVectorOperand()), extraction.getIndexOperand());
  }

  void visitInsertElementInst(InsertElementInst &insertion) {
    if (hasShadow(insertion.getType()))
      shadows[&insertion] = builder.CreateInsertElement(shadowOf(insertion.getOperand(0)),
                                                        shadowOf(insertion.getOperand(1)), insertion.getOperand(2));
  }

  /// An element that the mask leaves open would have poison as its shadow.
  void visitShuffleVectorInst(ShuffleVectorInst &shuffle) {
    if (!hasShadow(shuffle.getType()) || !hasShadow(shuffle.getOperand(0)->getType()))
      return;
    const auto isChosen = to_vector(
        map_range(shuffle.getShuffleMask(), [&](int index) -> Constant * { return builder.getInt1(index >= 0); }));
    const auto mask = to_vector(map_range(shuffle.getShuffleMask(), [](int index) { return std::max(index, 0); }));
    shadows[&shuffle] = builder.CreateAnd(
        builder.CreateShuffleVector(shadowOf(shuffle.getOperand(0)), shadowOf(shuffle.getOperand(1)), mask),
        ConstantVector::get(isChosen));
  }

  /// All else is defined: among it `freeze`, by which the optimiser says that it has speculated.
  void visitInstruction(Instruction &instruction) {
    if (isa<CastInst, CmpInst, UnaryOperator, GetElementPtrInst>(instruction))
      combine(instruction, instruction.operands());
  }

private:
  llvm::Type *shadowType(const Value &value) { return value.getType()->getWithNewType(builder.getInt1Ty()); }
  Value *number(uint64_t value) { return builder.getInt64(value); }

  Value *shadowOf(Value *value) {
    Value *shadow = shadows.lookup(value);
    return shadow ? shadow : Constant::getNullValue(shadowType(*value));
  }

  /// Zero for what has no shadow, or no whole bytes.
  uint64_t elementBytes(const Value &value) {
    const uint64_t bits =
        hasShadow(value.getType()) ? function.getDataLayout().getTypeSizeInBits(value.getType()->getScalarType()) : 0;
    return bits % 8 == 0 ? bits / 8 : 0;
  }

  static bool isConstantMemory(const Value *pointer) {
    return pointer->getType()->getPointerAddressSpace() == unsigned(device::Space::Constant);
  }

  /// The optimiser copies a structure member by member, and its padding as integers that have no type for alias analysis.
  static Definedness::Stored kindOf(const StoreInst &store, const Value &value) {
    if (!isMoved(&value))
      return Definedness::Computed;
    return value.getType()->isIntOrIntVectorTy() && !store.hasMetadata(LLVMContext::MD_tbaa)
               ? Definedness::CopiedBytes
               : Definedness::CopiedNumber;
  }

  /// Not if it comes from a variable that is still in memory, which has been assigned to.
  static bool isMoved(const Value *value, unsigned depth = 0) {
    if (const auto *load = dyn_cast<LoadInst>(value))
      return !isPrivate(load->getPointerOperand());
    if (const auto *call = dyn_cast<CallBase>(value))
      return shuffledArgument(*call).has_value();
    const auto *instruction = dyn_cast<Instruction>(value);
    if (!instruction || depth > 6)
      return true;
    // Words are taken apart and put together with these.
    const bool moves = isa<PHINode, SelectInst, BitCastInst, TruncInst, ZExtInst, ExtractElementInst, InsertElementInst,
                           ShuffleVectorInst>(value) ||
                       instruction->isLogicalShift() || instruction->getOpcode() == Instruction::Or;
    const unsigned data = isa<ExtractElementInst>(value) || instruction->isShift() ? 1 : instruction->getNumOperands();
    return moves && all_of(seq<unsigned>(isa<SelectInst>(value), data),
                           [&](unsigned index) { return isMoved(instruction->getOperand(index), depth + 1); });
  }

  /// So that a loop's counter gets no shadow.
  static bool mayBeUndefined(const PHINode &phi) {
    SetVector<const Value *> sources;
    sources.insert(&phi);
    for (size_t next = 0; next < sources.size(); ++next) {
      const auto *call = dyn_cast<CallBase>(sources[next]);
      if (isa<LoadInst>(sources[next]) || (call && (call->isConvergent() || !isa<IntrinsicInst>(call))) || next > 32)
        return true;
      if (const auto *instruction = dyn_cast<Instruction>(sources[next]))
        sources.insert(instruction->value_op_begin(), instruction->value_op_end());
    }
    return false;
  }

  void finishPhis() {
    for (PHINode *phi : phis)
      for (const auto &[value, block] : zip(phi->incoming_values(), phi->blocks()))
        cast<PHINode>(shadows[phi])->addIncoming(shadowOf(value), block);
  }

  /// Where the numbers of elements differ, all are undefined only if all were.
  Value *reshaped(Value *shadow, const Value &like) {
    if (shadow->getType() == shadowType(like))
      return shadow;
    Value *all = builder.CreateIsNull(builder.CreateNot(asBits(shadow)));
    return like.getType()->isVectorTy() ? builder.CreateVectorSplat(countOf(like.getType()), all) : all;
  }

  Value *asBits(Value *shadow) { return builder.CreateBitCast(shadow, builder.getIntNTy(countOf(shadow->getType()))); }

  void combine(Instruction &result, User::op_range operands) {
    for (Value *operand : operands)
      if (shadows.contains(operand) && hasShadow(result.getType())) {
        Value *either = builder.CreateOr(shadowOf(&result), reshaped(shadowOf(operand), result));
        shadows[&result] = either;
      }
  }

  Constant *markerLike(const Value &value) {
    const unsigned bits = value.getType()->getScalarSizeInBits();
    return ConstantInt::get(value.getType()->getWithNewType(builder.getIntNTy(bits)), APInt(64, Marker).trunc(bits));
  }

  Value *isMarker(Value &value) {
    Constant *marker = markerLike(value);
    return builder.CreateICmpEQ(builder.CreateBitCast(&value, marker->getType()), marker);
  }

  void detect(Value &value) {
    if (canBeMarker(value.getType()))
      shadows[&value] = isMarker(value);
  }

  void passOn(Use &operand) {
    Value *value = operand;
    const auto *load = dyn_cast<LoadInst>(value);
    if (canBeMarker(value->getType()) && shadows.contains(value) && !load && !isa<Argument>(value))
      operand =
          builder.CreateSelect(shadowOf(value), builder.CreateBitCast(markerLike(*value), value->getType()), value);
  }

  void visitShuffle(CallBase &call, unsigned argument) {
    Value *shadow = shadowOf(call.getArgOperand(argument));
    passOn(call.getArgOperandUse(argument));
    tell(&tellPassed, {isMarker(*call.getArgOperand(argument)), shadow});
    builder.SetInsertPoint(call.getNextNode());
    detect(call);
    tell(&tellReceived, {shadowOf(&call)});
  }

  void use(Value *value, Definedness::Use use) {
    if (const auto *constant = dyn_cast<Constant>(shadowOf(value)); !constant || !constant->isNullValue())
      tell(&tellUsed, {shadowOf(value), number(use)});
  }

  /// All the arguments become numbers of 64 bits.
  template <typename Result, typename... Parameters>
  Value *tell(Result (*callee)(Definedness *, Parameters...) noexcept, std::initializer_list<Value *> values) {
    llvm::Type *word = builder.getInt64Ty();
    SmallVector<Value *> arguments{number(reinterpret_cast<uint64_t>(&check))};
    for (Value *value : values)
      arguments.push_back(value->getType()->isPointerTy()
                              ? builder.CreatePtrToInt(value, word)
                              : builder.CreateZExt(value->getType()->isVectorTy() ? asBits(value) : value, word));
    return builder.CreateCall(FunctionType::get(std::is_void_v<Result> ? builder.getVoidTy() : word,
                                                SmallVector<llvm::Type *>(arguments.size(), word), false),
                              builder.CreateIntToPtr(number(reinterpret_cast<uint64_t>(callee)), builder.getPtrTy()),
                              arguments);
  }

  Function &function;
  Definedness &check;
  IRBuilder<InstSimplifyFolder> builder;
  DenseMap<const Value *, Value *> shadows;
  SmallVector<PHINode *> phis;
};

} // namespace

void observeUndefinedValues(Function &function, Definedness &check) { Shadows(function, check).run(); }

} // namespace libspirv::simulator
