#include "utils/export/Structures.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace libspirv {
namespace {

Type *resultAsMembers(Type *type) {
  const auto *structure = dyn_cast<StructType>(type);
  if (!structure)
    return type;
  return structure->getNumElements() == 1 ? structure->getElementType(0)
                                          : StructType::get(type->getContext(), structure->elements());
}

FunctionType *typeAsMembers(const Function &function) {
  SmallVector<Type *> parameters;
  for (const Argument &argument : function.args())
    if (const Type *structure = argument.getParamByValType())
      append_range(parameters, structure->subtypes());
    else
      parameters.push_back(argument.getType());
  return FunctionType::get(resultAsMembers(function.getReturnType()), parameters, function.isVarArg());
}

} // namespace

void passStructuresAsMembers(Function &function) {
  FunctionType *type = typeAsMembers(function);
  if (type == function.getFunctionType())
    return;
  Function &wrapper = *Function::Create(type, function.getLinkage(), "", function.getParent());
  wrapper.takeName(&function);
  wrapper.addFnAttrs(AttrBuilder(function.getContext(), function.getAttributes().getFnAttrs()));
  function.setLinkage(GlobalValue::InternalLinkage);

  IRBuilder<> builder(BasicBlock::Create(function.getContext(), "", &wrapper));
  SmallVector<Value *> arguments;
  Argument *next = wrapper.arg_begin();
  for (const Argument &argument : function.args()) {
    Type *structure = argument.getParamByValType();
    arguments.push_back(structure ? static_cast<Value *>(builder.CreateAlloca(structure)) : next++);
    for (unsigned member = 0; structure && member < structure->getStructNumElements(); ++member)
      builder.CreateStore(next++, builder.CreateStructGEP(structure, arguments.back(), member));
  }
  CallInst *call = builder.CreateCall(&function, arguments);
  call->setAttributes(function.getAttributes().removeFnAttributes(function.getContext()));

  Value *result = call;
  if (type->getReturnType()->isStructTy()) {
    result = PoisonValue::get(type->getReturnType());
    for (unsigned member = 0; member < call->getType()->getStructNumElements(); ++member)
      result = builder.CreateInsertValue(result, builder.CreateExtractValue(call, member), member);
  } else if (call->getType()->isStructTy()) {
    result = builder.CreateExtractValue(call, 0);
  }
  builder.CreateRet(call->getType()->isVoidTy() ? nullptr : result);
}

} // namespace libspirv
