#include "utils/export/Archive.h"

#include "utils/export/Names.h"

#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/IR/Module.h"
#include "llvm/Object/ArchiveWriter.h"
#include "llvm/Transforms/Utils/Cloning.h"

#include <map>

using namespace llvm;

namespace libspirv {
namespace {

/// Copies only what is reached. CloneModule would declare the whole library again for each member.
class Member final : ValueMaterializer {
public:
  Member(const Module &library, ArrayRef<const Function *> exports) : module("libspirv", library.getContext()) {
    module.setTargetTriple(library.getTargetTriple());
    module.setDataLayout(library.getDataLayout());
    for (const Function *function : exports)
      values[function] = declare(*function, true);
    while (!undefined.empty())
      define(*undefined.pop_back_val());
    // Cloning adds this list, although there is no debug information.
    if (NamedMDNode *units = module.getNamedMetadata("llvm.dbg.cu"))
      units->eraseFromParent();
  }

  Module module;

private:
  Value *materialize(Value *value) override {
    const auto *object = dyn_cast<GlobalObject>(value);
    return object ? declare(*object, object->hasLocalLinkage()) : nullptr;
  }

  GlobalObject *declare(const GlobalObject &original, bool isDefinedHere) {
    const GlobalValue::LinkageTypes linkage = isDefinedHere ? original.getLinkage() : GlobalValue::ExternalLinkage;
    if (isDefinedHere)
      undefined.push_back(&original);
    if (const auto *function = dyn_cast<Function>(&original)) {
      Function *copy = Function::Create(function->getFunctionType(), linkage, function->getName(), module);
      copy->copyAttributesFrom(function);
      return copy;
    }
    const auto &variable = cast<GlobalVariable>(original);
    auto *copy =
        new GlobalVariable(module, variable.getValueType(), variable.isConstant(), linkage, nullptr, variable.getName(),
                           nullptr, GlobalValue::NotThreadLocal, variable.getAddressSpace());
    copy->copyAttributesFrom(&variable);
    // The members share what can change.
    if (isDefinedHere && !variable.isConstant()) {
      copy->setName("__libspirv_" + variable.getName());
      copy->setLinkage(GlobalValue::LinkOnceODRLinkage);
    }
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

  ValueToValueMapTy values;
  SmallVector<const GlobalObject *> undefined;
};

} // namespace

Error writeArchive(const Module &library, StringRef path) {
  std::map<std::string, std::vector<const Function *>> families;
  for (const Function &function : library)
    if (!function.isDeclaration() && !function.hasLocalLinkage())
      families[StringRef(baseName(function.getName())).split("_R").first.str() + ".bc"].push_back(&function);

  std::vector<NewArchiveMember> members;
  for (const auto &[name, exports] : families) {
    SmallString<0> bitcode;
    raw_svector_ostream stream(bitcode);
    WriteBitcodeToFile(Member(library, exports).module, stream);
    members.emplace_back();
    members.back().Buf = MemoryBuffer::getMemBufferCopy(bitcode, name);
    members.back().MemberName = name;
  }
  if (Error error =
          llvm::writeArchive(path, members, SymtabWritingMode::NormalSymtab, object::Archive::K_GNU, true, false))
    return createFileError(path, std::move(error));
  return Error::success();
}

} // namespace libspirv
