#include "utils/check/Check.h"

#include "utils/check/Upgrade.h"

#include "llvm/BinaryFormat/Magic.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/Object/Archive.h"
#include "llvm/Support/Regex.h"
#include "llvm/TargetParser/Triple.h"

using namespace llvm;

namespace libspirv::check {
namespace {

std::string quoted(const std::string &symbol) { return ("'" + Twine(demangle(symbol)) + "'").str(); }

/// The type, with the attributes that decide how a narrow or large value travels.
std::string abiOf(const FunctionType &type, const AttributeList &attributes) {
  std::string text;
  raw_string_ostream stream(text);
  const auto print = [&](const Type *part, AttributeSet set) {
    stream << *part;
    for (const Attribute::AttrKind kind :
         {Attribute::SExt, Attribute::ZExt, Attribute::ByVal, Attribute::ByRef, Attribute::StructRet})
      if (set.hasAttribute(kind))
        stream << ' ' << Attribute::getNameFromAttrKind(kind);
  };
  print(type.getReturnType(), attributes.getRetAttrs());
  stream << " (";
  for (unsigned index = 0; index < type.getNumParams(); ++index) {
    stream << (index == 0 ? "" : ", ");
    print(type.getParamType(index), attributes.getParamAttrs(index));
  }
  stream << (type.isVarArg() ? ", ...)" : ")");
  return text;
}

/// The rest of a sentence about the callee, or nothing if all is well.
std::string problemWithIntrinsic(const Call &call, const DeviceCode &code) {
  const StringRef name = call.callee;
  if (name.starts_with(Triple(code.triple).isNVPTX() ? "llvm.amdgcn." : "llvm.nvvm."))
    return "is an intrinsic of another target";
  // DPC++'s own two, which it lowers before it writes PTX.
  const bool isOfDpcpp = name.ends_with(".implicit.offset"), isCurrent = isCurrentIntrinsic(call);
  if (!code.module && (isCurrent || isOfDpcpp))
    return "is an intrinsic that the compiler left as a call: it was too old";
  if (isOfDpcpp || (isCurrent && fitsIntrinsic(call)))
    return {};
  const std::string replacement = replacementOf(call);
  if (isCurrent)
    return replacement.empty() ? "cannot have the type " + abiOf(*call.type, {}) : "";
  return replacement.empty() ? "is no intrinsic that LLVM " LLVM_VERSION_STRING " has or can replace"
                             : "is a retired intrinsic; use " + replacement;
}

std::string problemWith(const Call &call, const DeviceCode &code, const Library *library) {
  static const Regex Builtin("^(_Z[0-9]+)?(__spirv_|__clc_|__gpu_|libspirv_)");
  if (StringRef(call.callee).starts_with("llvm."))
    return problemWithIntrinsic(call, code);
  if (!code.module && (Builtin.match(call.callee) || StringRef(call.callee).starts_with("__nv_")))
    return library && Builtin.match(call.callee) && !library->module->getFunction(call.callee)
               ? "is not defined by the library"
               : "was not linked in";
  const Function *definition = call.definition;
  if (!definition && library) {
    definition = library->module->getFunction(call.callee);
    if (!definition || definition->isDeclaration() || definition->hasLocalLinkage())
      return Builtin.match(call.callee) ? "is not defined by the library" : "";
  }
  if (!definition || !call.instruction || (call.definition && call.type == definition->getFunctionType()))
    return {};
  const std::string called = abiOf(*call.type, call.instruction->getAttributes());
  const std::string defined = abiOf(*definition->getFunctionType(), definition->getAttributes());
  return called == defined ? "" : "is called as " + called + " but defined as " + defined;
}

std::vector<std::string> checkCode(const DeviceCode &code, const Library *library) {
  const Triple triple(code.triple);
  if (!triple.isNVPTX() && !triple.isAMDGCN() && !triple.isSPIRV() && !triple.isSPIR())
    return {code.triple.empty() ? "it names no target" : "it is for " + code.triple + ", which is not a GPU target"};
  if (library && Triple(library->module->getTargetTriple()).getArch() != triple.getArch())
    return {"it is for " + code.triple + ", but the library is for " +
            Triple(library->module->getTargetTriple()).str()};

  std::vector<std::string> problems;
  if (library && code.llvmVersion && library->llvmVersion > code.llvmVersion)
    problems.push_back("it comes from LLVM " + std::to_string(*code.llvmVersion) +
                       ", which cannot be relied on to read a library from LLVM " +
                       std::to_string(library->llvmVersion.value_or(0)));
  for (const Call &call : code.calls)
    if (const std::string problem = problemWith(call, code, library); !problem.empty())
      problems.push_back("in " + quoted(call.caller) + ": " + quoted(call.callee) + " " + problem);
  return problems;
}

Error checkMembers(MemoryBufferRef file, const Library *library, LLVMContext &context,
                   std::vector<std::string> &problems) {
  Expected<std::unique_ptr<object::Archive>> archive = object::Archive::create(file);
  if (!archive)
    return archive.takeError();
  Error error = Error::success();
  size_t count = 0;
  for (const object::Archive::Child &child : (*archive)->children(error)) {
    Expected<MemoryBufferRef> member = child.getMemoryBufferRef();
    if (!member)
      return joinErrors(std::move(error), member.takeError());
    for (const std::string &problem : checkFile(*member, library, context))
      problems.push_back((member->getBufferIdentifier() + ": " + problem).str());
    ++count;
  }
  if (error)
    return error;
  // The index still names the members that were cut off.
  for (const object::Archive::Symbol &symbol : (*archive)->symbols())
    if (Error missing = symbol.getMember().takeError())
      return missing;
  return count == 0 ? createStringError("the archive has no members") : Error::success();
}

} // namespace

std::vector<std::string> checkFile(MemoryBufferRef file, const Library *library, LLVMContext &context) {
  StringRef content = file.getBuffer();
  content.consume_front("\xEF\xBB\xBF");
  const file_magic magic = identify_magic(content);
  if (magic == file_magic::archive) {
    std::vector<std::string> problems;
    if (Error error = checkMembers(file, library, context, problems))
      problems.push_back(toString(std::move(error)));
    return problems;
  }
  if (content.trim().empty())
    return {"the file is empty"};
  if (magic != file_magic::bitcode && content.rtrim('\0').contains('\0'))
    return {"neither bitcode, an archive, LLVM IR nor PTX"};

  Expected<DeviceCode> code =
      isPtx(content) ? readPtx(content, context) : readIr({content, file.getBufferIdentifier()}, context);
  return code ? checkCode(*code, library) : std::vector{toString(code.takeError())};
}

} // namespace libspirv::check
