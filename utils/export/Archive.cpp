#include "utils/export/Archive.h"

#include "utils/ir/Part.h"
#include "utils/mangling/Mangling.h"

#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/Object/ArchiveWriter.h"

#include <map>

using namespace llvm;

namespace libspirv {
namespace {

/// Each member has its own copy of what is hidden, but all of them share the variables that can change.
Expected<std::unique_ptr<Module>> memberOf(Module &library, ArrayRef<Function *> exports) {
  Expected<std::unique_ptr<Module>> member =
      ir::copyPart(library, exports, [](const GlobalObject &object) { return object.hasLocalLinkage(); });
  if (member)
    for (GlobalVariable &variable : (*member)->globals())
      if (!variable.isDeclaration() && !variable.isConstant()) {
        variable.setName("__libspirv_" + variable.getName());
        variable.setLinkage(GlobalValue::LinkOnceODRLinkage);
      }
  return member;
}

} // namespace

Error writeArchive(Module &library, StringRef path) {
  std::map<std::string, std::vector<Function *>> families;
  for (Function &function : library)
    if (!function.isDeclaration() && !function.hasLocalLinkage())
      families[StringRef(mangling::baseName(function.getName())).split("_R").first.str() + ".bc"].push_back(&function);

  std::vector<NewArchiveMember> members;
  for (const auto &[name, exports] : families) {
    Expected<std::unique_ptr<Module>> member = memberOf(library, exports);
    if (!member)
      return member.takeError();
    SmallString<0> bitcode;
    raw_svector_ostream stream(bitcode);
    WriteBitcodeToFile(**member, stream);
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
