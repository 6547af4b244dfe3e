#include "utils/ir/Part.h"

#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;

namespace libspirv::ir {
namespace {

class Copier final : ValueMaterializer {
public:
  Copier(Module &part, function_ref<bool(const GlobalObject &)> isCopied) : part(part), isCopied(isCopied) {}

  Error copy(ArrayRef<Function *> roots) {
    for (Function *function : roots)
      values[function] = declare(*function, true);
    while (!undefined.empty()) {
      GlobalObject &original = *undefined.pop_back_val();
      if (Error error = original.materialize())
        return error;
      define(original);
    }
    return Error::success();
  }

private:
  Value *materialize(Value *value) override {
    auto *object = dyn_cast<GlobalObject>(value);
    return object ? declare(*object, !object->isDeclaration() && isCopied(*object)) : nullptr;
  }

  GlobalObject *declare(GlobalObject &original, bool isDefinedHere) {
    const GlobalValue::LinkageTypes linkage = isDefinedHere ? original.getLinkage() : GlobalValue::ExternalLinkage;
    if (isDefinedHere)
      undefined.push_back(&original);
    if (const auto *function = dyn_cast<Function>(&original)) {
      Function *copy = Function::Create(function->getFunctionType(), linkage, function->getName(), part);
      copy->copyAttributesFrom(function);
      return copy;
    }
    const auto &variable = cast<GlobalVariable>(original);
    auto *copy =
        new GlobalVariable(part, variable.getValueType(), variable.isConstant(), linkage, nullptr, variable.getName(),
                           nullptr, GlobalValue::NotThreadLocal, variable.getAddressSpace());
    copy->copyAttributesFrom(&variable);
    return copy;
  }

  void define(const GlobalObject &original) {
    if (const auto *variable = dyn_cast<GlobalVariable>(&original)) {
      cast<GlobalVariable>(values[variable])
          ->setInitializer(MapValue(variable->getInitializer(), values, RF_None, nullptr, this));
      return;
    }
    const auto &function = cast<Function>(original);
    auto *copy = cast<Function>(values[&function]);
    for (const auto &[from, to] : zip(function.args(), copy->args()))
      values[&from] = &to;
    SmallVector<ReturnInst *> returns;
    CloneFunctionInto(copy, &function, values, CloneFunctionChangeType::DifferentModule, returns, "", nullptr, nullptr,
                      this);
  }

  Module &part;
  function_ref<bool(const GlobalObject &)> isCopied;
  ValueToValueMapTy values;
  SmallVector<GlobalObject *> undefined;
};

} // namespace

Expected<std::unique_ptr<Module>> copyPart(Module &whole, ArrayRef<Function *> roots,
                                           function_ref<bool(const GlobalObject &)> isCopied) {
  if (!whole.alias_empty())
    return createFileError(whole.getModuleIdentifier(), createStringError("a module with aliases cannot be divided"));
  auto part = std::make_unique<Module>(whole.getSourceFileName(), whole.getContext());
  part->setTargetTriple(whole.getTargetTriple());
  part->setDataLayout(whole.getDataLayout());
  if (Error error = Copier(*part, isCopied).copy(roots))
    return error;
  // Cloning adds this list, although there is no debug information.
  if (NamedMDNode *units = part->getNamedMetadata("llvm.dbg.cu"); units && units->getNumOperands() == 0)
    units->eraseFromParent();
  return part;
}

} // namespace libspirv::ir
