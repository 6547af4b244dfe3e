#include "runtime/simulator/lowering/Lowering.h"

#include "runtime/ir/Linking.h"
#include "runtime/simulator/lowering/Debugging.h"
#include "runtime/simulator/lowering/Decoder.h"
#include "runtime/simulator/lowering/Instrumentation.h"
#include "runtime/simulator/lowering/Locations.h"
#include "runtime/simulator/lowering/Marks.h"
#include "runtime/simulator/lowering/NarrowPointers.h"
#include "runtime/simulator/lowering/PrivateAddresses.h"
#include "runtime/simulator/lowering/RelaxedArithmetic.h"
#include "runtime/simulator/lowering/Sites.h"
#include "runtime/simulator/lowering/UndefinedResults.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/ReplaceConstant.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Target/TargetMachine.h"
#include "llvm/Transforms/IPO/ExpandVariadics.h"

using namespace llvm;

namespace libspirv::simulator {
namespace {

/// DPC++ declares printf for each address space that a format may lie in, and linking leaves such calls as they were.
/// The GPU's back end passes the pointer's bits, but a call of the wrong type cannot be inlined.
void castToCalleesTypes(Module &module) {
  for (Function &callee : module)
    for (User *user : callee.users()) {
      auto *call = dyn_cast<CallInst>(user);
      FunctionType *type = callee.getFunctionType();
      const auto isAlike = [](llvm::Type *a, llvm::Type *b) {
        return a == b || (a->isPointerTy() && b->isPointerTy());
      };
      if (!call || call->getCalledOperand() != &callee || call->getType() != type->getReturnType() ||
          call->getFunctionType()->isVarArg() != type->isVarArg() ||
          !std::ranges::equal(call->getFunctionType()->params(), type->params(), isAlike))
        continue;
      IRBuilder<> builder(call);
      for (const auto &[argument, parameter] : zip(call->args(), type->params()))
        if (argument->getType() != parameter)
          argument.set(builder.CreateAddrSpaceCast(argument, parameter));
      call->mutateFunctionType(type);
    }
}

/// The vendors' allocators are the driver's, or stand on what only it sets up.
void leaveHeapToModels(Module &module) {
  for (Function &function : module)
    if (function.getName().starts_with(HeapFunctions)) {
      function.deleteBody();
      function.setNotConvergent();
      for (User *call : function.users())
        cast<CallBase>(call)->setNotConvergent();
    }
}

/// Lanes meet by position, which only means something within one function.
void inlineLaneOperations(Module &module, bool isDebugged) {
  SmallSetVector<Function *, 16> reaching;
  for (Function &function : module) {
    function.removeFnAttr(Attribute::OptimizeNone);
    for (const Instruction &instruction : instructions(function))
      if (needsModel(instruction) && cast<CallBase>(instruction).isConvergent())
        reaching.insert(&function);
  }
  for (size_t index = 0; index < reaching.size(); ++index) {
    reaching[index]->removeFnAttr(Attribute::NoInline);
    reaching[index]->addFnAttr(Attribute::AlwaysInline);
    for (User *user : reaching[index]->users())
      if (auto *call = dyn_cast<CallBase>(user)) {
        call->removeFnAttr(Attribute::NoInline);
        reaching.insert(call->getFunction());
      }
  }
  // A debugger finds a variable more surely in memory.
  ir::inlineAndPromote(module, !isDebugged);
}

/// Into the memory of whichever work-group is running.
Value *localAddress(IRBuilder<> &builder, const Registers &registers, Value *offset, llvm::Type *type) {
  Value *memory = builder.CreateLoad(type, hostAddress(builder, static_cast<const void *>(&registers.localMemory)));
  return builder.CreatePtrAdd(memory, offset);
}

/// A variable that is only declared stands for the memory that a launch adds.
void placeLocalVariables(Module &module, const Registers &registers, bool leavesGaps, LoweredModule &lowered) {
  SmallVector<GlobalVariable *> variables;
  for (GlobalVariable &variable : module.globals())
    if (variable.getAddressSpace() == unsigned(device::Space::Local))
      variables.push_back(&variable);
  // Widening has made new constants of them.
  convertUsersOfConstantsToInstructions(to_vector_of<Constant *>(variables));
  std::ranges::stable_partition(variables, &GlobalVariable::hasInitializer);

  constexpr size_t MostGapBytes = 16 << 10, WidestGap = 1024;
  const size_t gap = leavesGaps ? alignDown(std::min(WidestGap, MostGapBytes / (variables.size() + 1)), 16) : 0;
  for (GlobalVariable *variable : variables) {
    const DataLayout &layout = module.getDataLayout();
    const bool isAdded = variable->isDeclaration();
    const Align alignment = isAdded ? Align(AddedLocalAlignment) : layout.getPreferredAlign(variable);
    const size_t offset = alignTo(lowered.localEnd, alignment);
    if (!isAdded) {
      const size_t bytes = layout.getTypeAllocSize(variable->getValueType());
      lowered.localBytes = alignTo(lowered.localBytes, alignment) + bytes;
      lowered.localEnd = offset + bytes + gap;
      lowered.localVariables.emplace_back(offset, bytes,
                                          device::text("local variable ", lowered.localVariables.size() + 1),
                                          variable->getName().contains("__SYCLKernel"));
    }
    for (Use &use : make_early_inc_range(variable->uses())) {
      BasicBlock &entry = cast<Instruction>(use.getUser())->getFunction()->getEntryBlock();
      IRBuilder<> builder(&entry, entry.getFirstInsertionPt());
      use.set(localAddress(builder, registers, builder.getInt64(offset), variable->getType()));
    }
    variable->eraseFromParent();
  }
}

size_t privateBytesOf(const Function &function) {
  size_t bytes = 0;
  for (const Instruction &instruction : function.getEntryBlock())
    if (const auto *variable = dyn_cast<AllocaInst>(&instruction))
      bytes += variable->getAllocationSize(function.getDataLayout()).value_or(TypeSize::getZero());
  return bytes;
}

/// A structure is copied for each work-item, unless all can read the launch's own, which is aligned as `new` aligns.
Value *passInMemory(IRBuilder<> &builder, Argument &parameter, Value *bytes, size_t size) {
  const Align alignment = parameter.getParamAlign().value_or(
      parameter.getParent()->getDataLayout().getABITypeAlign(parameter.getPointeeInMemoryValueType()));
  const bool isShared = (parameter.hasByRefAttr() || parameter.onlyReadsMemory()) && alignment <= alignof(max_align_t);
  parameter.removeAttr(Attribute::ByVal);
  parameter.removeAttr(Attribute::ByRef);
  if (isShared)
    return builder.CreateAddrSpaceCast(bytes, parameter.getType());
  AllocaInst *copy = builder.CreateAlloca(ArrayType::get(builder.getInt8Ty(), size));
  copy->setAlignment(alignment);
  builder.CreateMemCpy(copy, alignment, bytes, Align(1), size);
  return builder.CreateAddrSpaceCast(copy, parameter.getType());
}

LoweredKernel addEntry(Function &kernel, const Registers &registers, size_t localBytes, LoweredKernel lowered) {
  IRBuilder<> builder(kernel.getContext());
  Function *entry = Function::Create(FunctionType::get(builder.getVoidTy(), builder.getPtrTy(), false),
                                     Function::ExternalLinkage, lowered.entry, kernel.getParent());
  entry->setDoesNotThrow();
  builder.SetInsertPoint(BasicBlock::Create(kernel.getContext(), "", entry));
  SmallVector<Value *> arguments;
  for (Argument &parameter : kernel.args()) {
    llvm::Type *inMemory = parameter.getPointeeInMemoryValueType();
    const bool isLocal = parameter.getType() == builder.getPtrTy(unsigned(device::Space::Local));
    llvm::Type *type = inMemory ? inMemory : isLocal ? builder.getInt32Ty() : parameter.getType();
    const size_t size = lowered.parameterBytes.emplace_back(kernel.getDataLayout().getTypeAllocSize(type));
    Value *bytes = builder.CreateLoad(
        builder.getPtrTy(), builder.CreateConstGEP1_64(builder.getPtrTy(), entry->getArg(0), parameter.getArgNo()));
    Value *value =
        inMemory ? passInMemory(builder, parameter, bytes, size) : builder.CreateAlignedLoad(type, bytes, Align(1));
    if (isLocal) {
      Value *offset = builder.CreateAdd(value, builder.getInt32(alignTo(localBytes, AddedLocalAlignment)));
      value = localAddress(builder, registers, offset, parameter.getType());
    }
    arguments.push_back(value);
  }
  builder.CreateCall(&kernel, arguments)->setAttributes(kernel.getAttributes().removeFnAttributes(kernel.getContext()));
  builder.CreateRetVoid();
  kernel.setLinkage(GlobalValue::InternalLinkage);
  return lowered;
}

void dropGpuSettings(Function &function) {
  LLVMContext &context = function.getContext();
  function.setCallingConv(CallingConv::C);
  function.setAttributes(function.getAttributes().removeFnAttributes(context));
  function.setDoesNotThrow();
  // Or a large frame could step over the gap below its stack.
  function.addFnAttr("probe-stack", "inline-asm");
  for (Instruction &instruction : instructions(function)) {
    // What the host makes of these would differ from host to host.
    if (isa<FPMathOperator>(instruction))
      instruction.copyFastMathFlags(FastMathFlags());
    if (auto *call = dyn_cast<CallBase>(&instruction)) {
      call->setCallingConv(CallingConv::C);
      call->setAttributes(call->getAttributes().removeFnAttributes(context));
    }
  }
}

/// As the GPU's back end does, since a va_list is not the host's. On AMD the pass packs the arguments four bytes apart,
/// but says that a vector among them has its own alignment, and x86 would fault.
void expandVariadics(Module &module) {
  ModuleAnalysisManager unused;
  ExpandVariadicsPass(ExpandVariadicsMode::Lowering).run(module, unused);
  for (Function &function : module)
    for (Instruction &instruction : instructions(function))
      if (auto *store = dyn_cast<StoreInst>(&instruction))
        if (const auto *frame = dyn_cast<AllocaInst>(store->getPointerOperand()->stripInBoundsConstantOffsets()))
          store->setAlignment(std::min(store->getAlign(), frame->getAlign()));
}

} // namespace

LoweredModule lowerForHost(Module &module, const Machine &machine, Observation *observation, Definedness *definedness,
                           const TargetMachine &host, const std::string &prefix) {
  LoweredModule lowered;
  Registers &registers = machine.aperture.registers();
  const bool redirects = sharesPrivateAddresses(module);
  leaveHeapToModels(module);
  castToCalleesTypes(module);
  expandVariadics(module);
  inlineLaneOperations(module, machine.options.isDebugged);
  const bool checks = definedness, isDebugged = machine.options.isDebugged;
  if (observation && observation->followsBlocks)
    observeBlocks(module, *observation);
  relaxArithmetic(module, machine.gpu);
  convertUsersOfConstantsToInstructions(to_vector_of<Constant *>(make_pointer_range(module.globals())));

  SmallVector<Function *> functions;
  for (Function &function : module)
    if (!function.isDeclaration()) {
      functions.push_back(&function);
      lowered.privateBytes += privateBytesOf(function);
      if (device::isKernel(function))
        lowered.kernels[function.getName().str()] = {prefix + function.getName().str(), {}, pointersOf(function)};
      if (checks)
        guardSpeculatedLoads(function);
      checkWholeSubGroups(function);
      recordLocations(function, registers, lowered.locations, checks);
      if (checks)
        observeCollectives(function, *observation, registers, lowered.locations);
      widenNarrowPointers(function, machine.aperture.base());
    }
  if (!isDebugged)
    StripDebugInfo(module);
  placeLocalVariables(module, registers, checks, lowered);
  for (Function *function : functions) {
    defineUndefinedResults(*function, machine.gpu);
    if (observation)
      observeMemory(*function, *observation, !isDebugged);
    if (checks)
      observeUndefinedValues(*function, *definedness);
    if (redirects)
      redirectPrivateAddresses(*function, machine.aperture);
    if (machine.hidesDeviceMemory)
      revealAddresses(*function);
    lowerSites(*function, machine, lowered.sites);
    if (const auto kernel = lowered.kernels.find(function->getName().str()); kernel != lowered.kernels.end())
      kernel->second = addEntry(*function, registers, lowered.localEnd, kernel->second);
    if (isDebugged)
      prepareForDebugger(*function, registers);
    dropGpuSettings(*function);
  }
  if (observation)
    for (Site &site : lowered.sites)
      observeInstructions(site, *observation);
  // The host takes all address spaces for one, so a pointer is an ordinary address in each.
  module.setTargetTriple(ir::tripleOf(host.getTargetTriple().str()));
  module.setDataLayout(host.createDataLayout());
  ir::removeUnusedGlobals(module);

  std::string problems;
  if (raw_string_ostream stream(problems); verifyModule(module, &stream))
    throw Error("the simulator made invalid IR: ", problems);
  return lowered;
}

} // namespace libspirv::simulator
