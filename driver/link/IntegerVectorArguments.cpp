// DPC++'s NVPTX back end crashes on a call that passes a vector of floats or returns one of two bytes, and SYCL's headers make
// such calls wherever nothing is inlined. This passes the same bits as integers. A function whose address is taken is left
// alone, since its calls are not all known.

#include "driver/link/IntegerVectorArguments.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/AttributeMask.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/TargetParser/Triple.h"

using namespace llvm;

namespace libspirv::link {
namespace {

Type *asPassed(Type *type) {
  auto *vector = dyn_cast<FixedVectorType>(type);
  return vector && vector->getElementType()->isFloatTy() && vector->getNumElements() > 2
             ? VectorType::getInteger(vector)
             : type;
}

Type *asReturned(Type *type) {
  const auto *vector = dyn_cast<FixedVectorType>(type);
  const bool isTwoBytes = vector && vector->getNumElements() == 2 && vector->getElementType()->isIntegerTy(8);
  return isTwoBytes ? Type::getInt16Ty(type->getContext()) : type;
}

AttributeList fittedTo(FunctionType *type, AttributeList attributes) {
  for (const auto [index, parameter] : enumerate(type->params()))
    attributes = attributes.removeParamAttributes(
        type->getContext(), index,
        AttributeFuncs::typeIncompatible(parameter, attributes.getParamAttrs(index)).addAttribute(Attribute::Returned));
  return attributes.removeRetAttributes(type->getContext(), AttributeMask().addAttribute(Attribute::Range));
}

void redirect(CallInst &call, Function &callee) {
  IRBuilder<> builder(&call);
  for (auto [argument, parameter] : zip(call.args(), callee.args()))
    argument = builder.CreateBitCast(argument, parameter.getType());
  Type *expected = call.getType();
  const auto users = to_vector(make_pointer_range(call.uses()));
  call.mutateType(callee.getReturnType());
  call.setCalledFunction(&callee);
  builder.SetInsertPoint(call.getNextNode());
  for (Use *use : users)
    use->set(builder.CreateBitCast(&call, expected));
  call.setAttributes(fittedTo(callee.getFunctionType(), call.getAttributes()));
}

void replace(Function &old, FunctionType *type) {
  Function *function = Function::Create(type, old.getLinkage(), old.getAddressSpace());
  old.getParent()->getFunctionList().insert(old.getIterator(), function);
  function->copyAttributesFrom(&old);
  function->setAttributes(fittedTo(type, old.getAttributes()));
  function->setComdat(old.getComdat());
  function->copyMetadata(&old, 0);
  function->takeName(&old);
  function->splice(function->begin(), &old);

  BasicBlock &entry = function->getEntryBlock();
  IRBuilder<> builder(&entry, entry.begin());
  for (auto [was, is] : zip(old.args(), function->args())) {
    is.takeName(&was);
    was.replaceAllUsesWith(builder.CreateBitCast(&is, was.getType()));
  }
  for (BasicBlock &block : *function)
    if (auto *end = dyn_cast<ReturnInst>(block.getTerminator()); end && end->getReturnValue())
      end->setOperand(0, IRBuilder<>(end).CreateBitCast(end->getReturnValue(), type->getReturnType()));
  for (User *user : make_early_inc_range(old.users()))
    redirect(*cast<CallInst>(user), *function);
  old.eraseFromParent();
}

bool isOnlyCalled(const Function &function) {
  return !function.use_empty() && all_of(function.uses(), [&](const Use &use) {
    const auto *call = dyn_cast<CallInst>(use.getUser());
    return call && call->isCallee(&use) && call->getFunctionType() == function.getFunctionType();
  });
}

} // namespace

PreservedAnalyses IntegerVectorArguments::run(Module &module, ModuleAnalysisManager &) {
  if (!module.getTargetTriple().isNVPTX())
    return PreservedAnalyses::all();
  for (Function &function : make_early_inc_range(module)) {
    const SmallVector<Type *> parameters = map_to_vector(function.getFunctionType()->params(), asPassed);
    FunctionType *type = FunctionType::get(asReturned(function.getReturnType()), parameters, function.isVarArg());
    if (type != function.getFunctionType() && !function.isDeclaration() && isOnlyCalled(function))
      replace(function, type);
  }
  return PreservedAnalyses::none();
}

} // namespace libspirv::link
