#include "runtime/simulator/lowering/Sites.h"

#include "runtime/simulator/lowering/Decoder.h"

#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/CFG.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

namespace libspirv::simulator {
namespace {

void flatten(IRBuilder<> &builder, Value *value, SmallVectorImpl<Value *> &scalars) {
  llvm::Type *type = value->getType();
  if (const auto *vector = dyn_cast<FixedVectorType>(type))
    for (unsigned index = 0; index < vector->getNumElements(); ++index)
      flatten(builder, builder.CreateExtractElement(value, index), scalars);
  else if (type->isPointerTy())
    scalars.push_back(builder.CreatePtrToInt(value, builder.getInt64Ty()));
  else
    scalars.push_back(builder.CreateZExt(builder.CreateBitCast(value, builder.getIntNTy(type->getScalarSizeInBits())),
                                         builder.getInt64Ty()));
}

/// The inverse of flatten, which also knows the structures that results come in.
Value *assemble(IRBuilder<> &builder, llvm::Type *type, function_ref<Value *()> nextScalar) {
  Value *value = PoisonValue::get(type);
  if (const auto *vector = dyn_cast<FixedVectorType>(type)) {
    for (unsigned index = 0; index < vector->getNumElements(); ++index)
      value = builder.CreateInsertElement(value, assemble(builder, vector->getElementType(), nextScalar), index);
    return value;
  }
  if (type->isStructTy()) {
    for (unsigned index = 0; index < type->getStructNumElements(); ++index)
      value = builder.CreateInsertValue(value, assemble(builder, type->getStructElementType(index), nextScalar), index);
    return value;
  }
  if (type->isPointerTy())
    return builder.CreateIntToPtr(nextScalar(), type);
  return builder.CreateBitCast(builder.CreateTrunc(nextScalar(), builder.getIntNTy(type->getScalarSizeInBits())), type);
}

unsigned countScalars(llvm::Type *type) {
  if (const auto *vector = dyn_cast<FixedVectorType>(type))
    return vector->getNumElements();
  unsigned count = !type->isVoidTy() && !type->isStructTy();
  for (llvm::Type *member : type->subtypes())
    count += countScalars(member);
  return count;
}

// What lowered code calls.

void runSite(const Site *site, uint64_t *slots, Registers *registers) {
  Lane &lane = *registers->lane;
  lane.position = site->position;
  lane.isResultUsed = site->isResultUsed;
  try {
    const Statement *first = site->statements.data(), *end = first + site->statements.size();
    for (const Statement *next = first; next != end;)
      if (const Statement &statement = *next++; !statement.guard || slots[*statement.guard] & 1) {
        statement.model(lane, {slots, statement.operands});
        next = statement.target ? first + *statement.target : next;
      }
    return;
  } catch (const std::exception &error) {
    lane.dispatch->problem = error.what();
  }
  lane.fail(*lane.dispatch->problem);
}

void reportHang(Registers *registers) { registers->lane->fail("hang: a loop does not end"); }

/// The address of an access that another work-item may be waiting for, or that may be waiting for another work-item.
Value *contendedAddress(Instruction &instruction) {
  if (auto *update = dyn_cast<AtomicRMWInst>(&instruction))
    return update->use_empty() ? nullptr : update->getPointerOperand();
  if (auto *exchange = dyn_cast<AtomicCmpXchgInst>(&instruction))
    return exchange->getPointerOperand();
  const bool isShared = instruction.isAtomic() || (isa<LoadInst>(instruction) && instruction.isVolatile());
  return isShared ? getLoadStorePointerOperand(&instruction) : nullptr;
}

class SiteLowering {
public:
  SiteLowering(Function &function, const Machine &machine, std::deque<Site> &sites)
      : function(function), machine(machine), registers(machine.aperture.registers()), sites(sites),
        dominators(function), loops(dominators), order(to_vector(ReversePostOrderTraversal<Function *>(&function))),
        builder(&*function.getEntryBlock().begin()),
        slots(builder.CreateAlloca(builder.getInt64Ty(), builder.getInt32(1))) {}

  void run() {
    lowerLoop(nullptr);
    slots->setOperand(0, builder.getInt32(slotCount));
    if (machine.options.iterationLimit == 0)
      return;
    SmallVector<std::pair<const BasicBlock *, const BasicBlock *>> backEdges;
    FindFunctionBackedges(function, backEdges);
    for (Instruction *branch : to_vector(map_range(
             backEdges, [](const auto &edge) { return const_cast<Instruction *>(edge.first->getTerminator()); })))
      countIteration(branch);
  }

private:
  /// Numbers the sites so that all of a loop comes before what follows it. Returns whether lanes meet in the loop.
  bool lowerLoop(const Loop *loop) {
    bool meets = false;
    for (BasicBlock *block : order) {
      const Loop *inner = loops.getLoopFor(block);
      if (inner == loop)
        meets |= lowerBlock(*block);
      else if (inner && inner->getParentLoop() == loop && inner->getHeader() == block)
        meets |= lowerLoop(inner);
    }
    if (loop && meets) {
      SmallVector<BasicBlock *> latches;
      loop->getLoopLatches(latches);
      const Site &end = addSite([](Lane &lane, Operands) { lane.converge(0); });
      for (BasicBlock *latch : latches)
        execute(end, latch->getTerminator());
    }
    return meets;
  }

  bool lowerBlock(BasicBlock &block) {
    bool meets = false;
    for (Instruction &instruction : make_early_inc_range(block))
      if (isa<FenceInst>(instruction)) {
        instruction.eraseFromParent();
      } else if (Value *address = contendedAddress(instruction)) {
        builder.SetInsertPoint(&instruction);
        builder.CreateStore(builder.CreatePtrToInt(address, builder.getInt64Ty()), slots);
        const Model contend = [](Lane &lane, Operands operands) { lane.contendFor(operands.get(0)); };
        execute(addSite({.statements = {{contend, {0}}}, .constants = {}}), &instruction);
      } else if (isa<UnreachableInst>(instruction)) {
        execute(addSite([](Lane &, Operands) { throw Error("reached code marked unreachable"); }), &instruction);
      } else if (needsModel(instruction)) {
        meets |= cast<CallBase>(instruction).isConvergent();
        lowerCall(cast<CallBase>(instruction));
      }
    return meets;
  }

  void lowerCall(CallBase &call) {
    builder.SetInsertPoint(&call);
    SmallVector<Value *> values(countScalars(call.getType()), nullptr);
    for (Value *argument : call.args())
      if (!argument->getType()->isMetadataTy())
        flatten(builder, argument, values);

    Site &site = addSite(decode(call, values));
    site.isResultUsed = !call.use_empty();
    if (const auto *read = call.isInlineAsm() ? nullptr : site.statements[0].model.target<RegisterRead>()) {
      call.replaceAllUsesWith(builder.CreateLoad(call.getType(), hostAddress(builder, read->address(registers))));
      call.eraseFromParent();
      return;
    }
    for (const uint64_t constant : site.constants)
      values.push_back(builder.getInt64(constant));
    slotCount = std::max<unsigned>(slotCount, values.size());
    for (const auto &[index, value] : enumerate(values))
      if (value)
        builder.CreateStore(value, slot(index));
    execute(site, &call);

    unsigned next = 0;
    if (!call.getType()->isVoidTy())
      call.replaceAllUsesWith(
          assemble(builder, call.getType(), [&] { return builder.CreateLoad(builder.getInt64Ty(), slot(next++)); }));
    call.eraseFromParent();
  }

  /// An asm output that is also an input starts with that value.
  Site decode(const CallBase &call, SmallVectorImpl<Value *> &values) const {
    const auto *assembly = dyn_cast<InlineAsm>(call.getCalledOperand());
    if (!assembly)
      return decodeCall(call.getCalledOperand()->getName().str(), values.size());
    for (const auto &[index, constraint] : enumerate(assembly->ParseConstraints()))
      if (constraint.hasMatchingInput())
        values[index] = values[constraint.MatchingInput];
    const std::string code(assembly->getAsmString());
    return machine.gpu.isNvidia() || code.empty() ? decodeAssembly(code, values.size())
                                                  : decodeCall(code, values.size());
  }

  Site &addSite(Site site) {
    site.position = sites.size();
    return sites.emplace_back(std::move(site));
  }

  const Site &addSite(const Model &model) { return addSite({.statements = {{model, {}}}, .constants = {}}); }

  Value *slot(unsigned index) { return builder.CreateConstGEP1_32(builder.getInt64Ty(), slots, index); }

  void execute(const Site &site, Instruction *before) {
    builder.SetInsertPoint(before);
    callHost(builder, reinterpret_cast<void *>(&runSite),
             {hostAddress(builder, &site), slots, hostAddress(builder, &registers)});
  }

  void countIteration(Instruction *before) {
    builder.SetInsertPoint(before);
    Value *counter = hostAddress(builder, &registers.iterationsLeft);
    Value *left = builder.CreateSub(builder.CreateLoad(builder.getInt64Ty(), counter), builder.getInt64(1));
    builder.CreateStore(left, counter);
    builder.SetInsertPoint(SplitBlockAndInsertIfThen(builder.CreateIsNeg(left), before, true));
    callHost(builder, reinterpret_cast<void *>(&reportHang), hostAddress(builder, &registers));
  }

  Function &function;
  const Machine &machine;
  const Registers &registers;
  std::deque<Site> &sites;
  DominatorTree dominators;
  LoopInfo loops;
  SmallVector<BasicBlock *> order;
  IRBuilder<> builder;
  AllocaInst *slots;
  unsigned slotCount = 1;
};

} // namespace

bool needsModel(const Instruction &instruction) {
  const auto *call = dyn_cast<CallBase>(&instruction);
  const auto *callee = call ? dyn_cast<Function>(call->getCalledOperand()) : nullptr;
  if (!callee)
    return call && call->isInlineAsm();
  switch (callee->getIntrinsicID()) {
  case Intrinsic::not_intrinsic:
    return callee->isDeclaration();
  case Intrinsic::trap:
  case Intrinsic::debugtrap:
  case Intrinsic::ubsantrap:
  case Intrinsic::readcyclecounter:
  case Intrinsic::readsteadycounter:
  case Intrinsic::experimental_constrained_fma:
    return true;
  // The host's libm would be more accurate than AMD's expansions.
  case Intrinsic::exp:
  case Intrinsic::exp2:
  case Intrinsic::exp10:
  case Intrinsic::log:
  case Intrinsic::log2:
  case Intrinsic::log10:
    return !call->getType()->isVectorTy();
  default:
    return callee->isTargetIntrinsic();
  }
}

Value *hostAddress(IRBuilder<> &builder, const void *address) {
  return builder.CreateIntToPtr(builder.getInt64(reinterpret_cast<uint64_t>(address)), builder.getPtrTy());
}

void callHost(IRBuilder<> &builder, const void *callee, ArrayRef<Value *> arguments) {
  const auto types = to_vector(map_range(arguments, [](Value *argument) { return argument->getType(); }));
  builder.CreateCall(FunctionType::get(builder.getVoidTy(), types, false), hostAddress(builder, callee), arguments);
}

void lowerSites(Function &function, const Machine &machine, std::deque<Site> &sites) {
  EliminateUnreachableBlocks(function);
  SiteLowering(function, machine, sites).run();
}

} // namespace libspirv::simulator
