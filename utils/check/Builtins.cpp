#include "utils/check/Builtins.h"

#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace libspirv {
namespace {

/// The type, with the attributes that decide how a narrow or large value travels.
std::string abiOf(const Function &function) {
  std::string text;
  raw_string_ostream stream(text);
  const auto print = [&](const Type *type, AttributeSet attributes) {
    stream << *type;
    for (const Attribute::AttrKind kind :
         {Attribute::SExt, Attribute::ZExt, Attribute::ByVal, Attribute::ByRef, Attribute::StructRet})
      if (attributes.hasAttribute(kind))
        stream << ' ' << Attribute::getNameFromAttrKind(kind);
  };
  print(function.getReturnType(), function.getAttributes().getRetAttrs());
  stream << " (";
  for (const Argument &argument : function.args()) {
    stream << (argument.getArgNo() == 0 ? "" : ", ");
    print(argument.getType(), function.getAttributes().getParamAttrs(argument.getArgNo()));
  }
  stream << (function.isVarArg() ? ", ...)" : ")");
  return text;
}

} // namespace

std::vector<std::string> checkBuiltins(const Module &program, const Module &library) {
  static const Regex Builtin("^(_Z[0-9]+)?__(spirv|clc|gpu)_");
  std::vector<std::string> problems;
  for (const Function &declaration : program) {
    if (!declaration.isDeclaration() || declaration.use_empty())
      continue;
    const std::string name = "'" + demangle(declaration.getName()) + "'";
    const Function *definition = library.getFunction(declaration.getName());
    if (!definition || definition->isDeclaration() || definition->hasLocalLinkage()) {
      if (Builtin.match(declaration.getName()))
        problems.push_back(name + " is not defined by the library");
    } else if (abiOf(declaration) != abiOf(*definition)) {
      problems.push_back(name + " is called as " + abiOf(declaration) + " but defined as " + abiOf(*definition));
    }
  }
  return problems;
}

} // namespace libspirv
