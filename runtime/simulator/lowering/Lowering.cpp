#include "runtime/simulator/lowering/Lowering.h"

#include "runtime/ir/Compiler.h"
#include "runtime/simulator/lowering/Sites.h"
#include "runtime/simulator/lowering/UndefinedResults.h"
#include "runtime/simulator/scheduler/Scheduler.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/ReplaceConstant.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Transforms/IPO/ExpandVariadics.h"

using namespace llvm;

namespace libspirv::simulator {
namespace {

/// Lanes meet by position, which only means something within one function.
void inlineLaneOperations(Module &module) {
  SmallSetVector<Function *, 16> reaching;
  for (Function &function : module)
    for (const Instruction &instruction : instructions(function))
      if (needsModel(instruction) && cast<CallBase>(instruction).isConvergent())
        reaching.insert(&function);
  for (size_t index = 0; index < reaching.size(); ++index) {
    reaching[index]->removeFnAttr(Attribute::NoInline);
    reaching[index]->addFnAttr(Attribute::AlwaysInline);
    for (User *user : reaching[index]->users())
      if (auto *call = dyn_cast<CallBase>(user)) {
        call->removeFnAttr(Attribute::NoInline);
        reaching.insert(call->getFunction());
      }
  }
  ir::runPasses(module, "always-inline,globaldce");
}

/// Gives each local variable a place in the memory of whichever work-group is running.
size_t placeLocalVariables(Module &module) {
  size_t size = 0;
  for (GlobalVariable &variable : make_early_inc_range(module.globals())) {
    if (variable.getAddressSpace() != unsigned(device::Space::Local))
      continue;
    const size_t offset = alignTo(size, module.getDataLayout().getPreferredAlign(&variable));
    size = offset + module.getDataLayout().getTypeAllocSize(variable.getValueType());
    convertUsersOfConstantsToInstructions({&variable});
    for (Use &use : make_early_inc_range(variable.uses())) {
      BasicBlock &entry = cast<Instruction>(use.getUser())->getFunction()->getEntryBlock();
      IRBuilder<> builder(&entry, entry.getFirstInsertionPt());
      Value *memory =
          builder.CreateLoad(variable.getType(), hostAddress(builder, static_cast<void *>(&runtime::localMemory)));
      use.set(builder.CreatePtrAdd(memory, builder.getInt64(offset)));
    }
    variable.eraseFromParent();
  }
  return size;
}

LoweredKernel addEntry(Function &kernel) {
  LoweredKernel lowered{"entry." + kernel.getName().str(), {}};
  IRBuilder<> builder(kernel.getContext());
  Function *entry = Function::Create(FunctionType::get(builder.getVoidTy(), builder.getPtrTy(), false),
                                     Function::ExternalLinkage, lowered.entry, kernel.getParent());
  builder.SetInsertPoint(BasicBlock::Create(kernel.getContext(), "", entry));
  SmallVector<Value *> arguments;
  for (Argument &parameter : kernel.args()) {
    llvm::Type *inMemory = parameter.getPointeeInMemoryValueType();
    llvm::Type *type = inMemory ? inMemory : parameter.getType();
    lowered.parameterBytes.push_back(kernel.getDataLayout().getTypeAllocSize(type));
    Value *slot = builder.CreateConstGEP1_64(builder.getPtrTy(), entry->getArg(0), parameter.getArgNo());
    Value *value = builder.CreateAlignedLoad(type, builder.CreateLoad(builder.getPtrTy(), slot), Align(1));
    if (inMemory) {
      Value *copy = builder.CreateAlloca(type);
      builder.CreateStore(value, copy);
      value = builder.CreateAddrSpaceCast(copy, parameter.getType());
      parameter.removeAttr(Attribute::ByVal);
      parameter.removeAttr(Attribute::ByRef);
    }
    arguments.push_back(value);
  }
  builder.CreateCall(&kernel, arguments);
  builder.CreateRetVoid();
  return lowered;
}

void dropGpuSettings(Function &function) {
  function.setCallingConv(CallingConv::C);
  function.setAttributes(function.getAttributes().removeFnAttributes(function.getContext()));
  for (Instruction &instruction : instructions(function))
    if (auto *call = dyn_cast<CallBase>(&instruction))
      call->setCallingConv(CallingConv::C);
}

} // namespace

LoweredModule lowerForHost(Module &module, const device::Gpu &gpu, const Triple &host, const DataLayout &hostLayout) {
  LoweredModule lowered;
  // As the GPU's back end does, since a va_list is not the host's.
  ModuleAnalysisManager unused;
  ExpandVariadicsPass(ExpandVariadicsMode::Lowering).run(module, unused);
  inlineLaneOperations(module);
  lowered.localBytes = placeLocalVariables(module);
  for (Function *function : to_vector(make_pointer_range(module))) {
    if (function->isDeclaration())
      continue;
    defineUndefinedResults(*function, gpu);
    lowerSites(*function, gpu, lowered.sites);
    if (device::isKernel(*function))
      lowered.kernels[function->getName().str()] = addEntry(*function);
    dropGpuSettings(*function);
  }
  // The host takes all address spaces for one, so a pointer is an ordinary address in each.
  module.setTargetTriple(ir::tripleOf(host.str()));
  module.setDataLayout(hostLayout);

  std::string problems;
  if (raw_string_ostream stream(problems); verifyModule(module, &stream))
    throw Error("the simulator made invalid IR: ", problems);
  return lowered;
}

} // namespace libspirv::simulator
