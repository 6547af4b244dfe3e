#include "harness/library/Callers.h"

#include "utils/ir/Ir.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace libspirv::device {
namespace {

enum KernelParameter { Results, Active, Memory, MemoryBytes, FirstArgument };

class CallerBuilder {
public:
  CallerBuilder(Module &module, const Caller &caller) : module(module), caller(caller), builder(module.getContext()) {}

  void build(const Function &definition) {
    createKernel();
    workItem = builder.CreateZExt(callSupport("caller_item", {}), builder.getInt64Ty());
    const Space staged = stagedSpace();
    SmallVector<Value *> staging;
    Value *stagedMemory = nullptr;
    if (staged != Space::Global) {
      Value *scratch = builder.CreateAlloca(ArrayType::get(builder.getInt64Ty(), Caller::MaxWorkItemShare / 8));
      cast<AllocaInst>(scratch)->setAlignment(Align(128));
      staging = {builder.getInt1(staged == Space::Local), generic(kernel->getArg(Memory)), kernel->getArg(MemoryBytes),
                 generic(scratch)};
      stagedMemory = callSupport("caller_copy_in", staging);
    }

    BasicBlock *calling = BasicBlock::Create(module.getContext(), "", kernel);
    BasicBlock *done = BasicBlock::Create(module.getContext(), "", kernel);
    builder.CreateCondBr(load(kernel->getArg(Active), builder.getInt1Ty()), calling, done);
    builder.SetInsertPoint(calling);
    call(definition, staged, stagedMemory);
    builder.CreateBr(done);

    builder.SetInsertPoint(done);
    if (stagedMemory)
      callSupport("caller_copy_out", staging);
    builder.CreateRetVoid();
  }

private:
  void createKernel() {
    SmallVector<llvm::Type *> parameters(FirstArgument + caller.callee->parameters.size(),
                                         builder.getPtrTy(unsigned(Space::Global)));
    parameters[MemoryBytes] = builder.getInt32Ty();
    kernel = Function::Create(FunctionType::get(builder.getVoidTy(), parameters, false), Function::ExternalLinkage,
                              caller.kernelName(), module);
    const Triple target = ir::targetOf(module);
    kernel->setCallingConv(target.isNVPTX()   ? CallingConv::PTX_Kernel
                           : target.isSPIRV() ? CallingConv::SPIR_KERNEL
                                              : CallingConv::AMDGPU_KERNEL);
    kernel->setConvergent();
    builder.SetInsertPoint(BasicBlock::Create(module.getContext(), "", kernel));
  }

  [[nodiscard]] Space spaceOf(const Type &parameter) const {
    const Space space = parameter.pointsInto.value_or(Space::Global);
    return space == Space::Generic ? caller.generic : space;
  }

  /// Local or private if an argument points there, and else global.
  [[nodiscard]] Space stagedSpace() const {
    for (const Type &parameter : caller.callee->parameters)
      if (const Space space = spaceOf(parameter); space == Space::Local || space == Space::Private)
        return space;
    return Space::Global;
  }

  void call(const Function &definition, Space staged, Value *stagedMemory) {
    SmallVector<Value *> arguments;
    for (const auto &[index, parameter] : enumerate(caller.callee->parameters)) {
      llvm::Type *type = definition.getArg(index)->getType();
      Value *array = kernel->getArg(FirstArgument + index);
      if (!parameter.pointsInto) {
        arguments.push_back(load(array, type));
        continue;
      }
      Value *base = stagedMemory && spaceOf(parameter) == staged ? stagedMemory : generic(kernel->getArg(Memory));
      Value *pointer = builder.CreatePtrAdd(base, load(array, builder.getInt64Ty()));
      arguments.push_back(builder.CreateAddrSpaceCast(pointer, type));
    }

    const AttributeList attributes = definition.getAttributes().removeFnAttributes(module.getContext());
    auto *callee = cast<Function>(
        module.getOrInsertFunction(definition.getName(), definition.getFunctionType(), attributes).getCallee());
    callee->setCallingConv(definition.getCallingConv());
    CallInst *result = callFunction(callee, arguments);
    result->setAttributes(attributes);
    result->setConvergent();
    if (!caller.callee->result)
      return;
    llvm::Type *stored = storedType(result->getType());
    builder.CreateStore(result->getType()->isPointerTy() ? builder.CreatePtrToInt(result, stored)
                                                         : builder.CreateZExtOrBitCast(result, stored),
                        builder.CreateGEP(stored, kernel->getArg(Results), workItem));
  }

  llvm::Type *storedType(llvm::Type *type) {
    if (type->isPointerTy())
      return builder.getInt64Ty();
    return type->isIntegerTy(1) ? builder.getInt8Ty() : type;
  }

  /// This work-item's element of `array`.
  Value *load(Value *array, llvm::Type *type) {
    llvm::Type *stored = storedType(type);
    Value *value = builder.CreateLoad(stored, builder.CreateGEP(stored, array, workItem));
    return type->isPointerTy() ? builder.CreateIntToPtr(value, type) : builder.CreateTruncOrBitCast(value, type);
  }

  Value *generic(Value *pointer) { return builder.CreateAddrSpaceCast(pointer, builder.getPtrTy()); }

  Value *callSupport(StringRef name, ArrayRef<Value *> arguments) {
    return callFunction(module.getFunction(name), arguments);
  }

  CallInst *callFunction(Function *function, ArrayRef<Value *> arguments) {
    CallInst *call = builder.CreateCall(function, arguments);
    call->setCallingConv(function->getCallingConv());
    return call;
  }

  Module &module;
  const Caller &caller;
  IRBuilder<> builder;
  Function *kernel = nullptr;
  Value *workItem = nullptr;
};

} // namespace

void addCallers(Module &module, const Module &library, const std::vector<Caller> &callers) {
  for (Function &support : module)
    if (!support.isDeclaration())
      support.setLinkage(Function::InternalLinkage);
  for (const Caller &caller : callers)
    if (!module.getFunction(caller.kernelName()))
      CallerBuilder(module, caller).build(*library.getFunction(caller.callee->symbol));
}

} // namespace libspirv::device
