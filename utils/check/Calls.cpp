#include "utils/check/Calls.h"

#include "utils/check/Upgrade.h"
#include "utils/mangling/Mangling.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/InstrTypes.h"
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

bool nameStartsWith(StringRef symbol, ArrayRef<StringRef> prefixes) {
  return any_of(prefixes, [&](StringRef prefix) { return mangling::baseName(symbol).starts_with(prefix); });
}

/// The vendors' libraries and OpenCL C's work-item functions, which no driver supplies to PTX.
bool isOfAnotherLibrary(StringRef symbol) {
  return nameStartsWith(symbol, {"__nv_", "__ocml_", "__ockl_", "get_global_", "get_local_", "get_group_", "get_num_",
                                 "get_work_", "get_sub_group_", "get_max_sub_group_", "get_enqueued_", "sub_group_",
                                 "work_group_"}) ||
         symbol == "_Z7barrierj";
}

std::string problemWith(const Call &call, const DeviceCode &code, const Library *library) {
  if (StringRef(call.callee).starts_with("llvm."))
    return problemWithIntrinsic(call, code);
  const bool isBuiltin = nameStartsWith(call.callee, {"__spirv_", "__clc_", "__gpu_", "libspirv_"});
  if (!code.module && (isBuiltin || isOfAnotherLibrary(call.callee)))
    return library && isBuiltin && !library->module->getFunction(call.callee) ? "is not defined by the library"
                                                                              : "was not linked in";
  const Function *definition = call.definition;
  if (!definition && library) {
    definition = library->module->getFunction(call.callee);
    if (!definition || definition->isDeclaration() || definition->hasLocalLinkage())
      return isBuiltin ? "is not defined by the library" : "";
  }
  if (!definition || !call.instruction || (call.definition && call.type == definition->getFunctionType()))
    return {};
  const std::string called = abiOf(*call.type, call.instruction->getAttributes());
  const std::string defined = abiOf(*definition->getFunctionType(), definition->getAttributes());
  return called == defined ? "" : "is called as " + called + " but defined as " + defined;
}

} // namespace

std::vector<std::string> checkCalls(const DeviceCode &code, const Library *library) {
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
      problems.push_back("in " + (call.caller.empty() ? "an unnamed function" : quoted(call.caller)) + ": " +
                         quoted(call.callee) + " " + problem);
  return problems;
}

} // namespace libspirv::check
