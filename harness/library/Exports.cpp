#include "harness/library/Exports.h"

#include "utils/mangling/Mangling.h"

#include "llvm/IR/DerivedTypes.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/Path.h"

#include <map>

namespace libspirv::device {
namespace {

Type typeFromIr(const llvm::Type *type) {
  if (const auto *vector = llvm::dyn_cast<llvm::FixedVectorType>(type))
    return {typeFromIr(vector->getElementType()).scalar, vector->getNumElements()};
  if (type->isStructTy())
    return {U64, type->getStructNumElements()};
  if (type->isPointerTy())
    return {U8, 1, Space(type->getPointerAddressSpace())};
  return {{type->isFloatingPointTy() ? Scalar::Float : Scalar::Unsigned, type->getScalarSizeInBits()}};
}

/// What a library takes `long` and plain `char` to be.
struct Host {
  explicit Host(const llvm::Module &library) {
    const llvm::StringRef file = llvm::sys::path::filename(library.getModuleIdentifier());
    longIs32Bits = file.contains("l32");
    charIsUnsigned = file.contains("-unsigned_char.");
  }

  /// The mangled code that means on x86-64 Linux what `code` means here.
  [[nodiscard]] std::string onLinux(const std::string &code) const {
    if (longIs32Bits && (code == "l" || code == "m"))
      return code == "l" ? "i" : "j";
    return charIsUnsigned && code == "c" ? "h" : code;
  }

  bool longIs32Bits, charIsUnsigned;
};

Type typeFromMangling(const mangling::Type &chain, Host host) {
  static const std::map<std::string, Scalar> Scalars = {
      {"v", U8},  {"b", Bool}, {"a", I8},  {"c", I8},  {"h", U8},  {"s", I16},     {"t", U16}, {"i", I32},
      {"j", U32}, {"l", I64},  {"m", U64}, {"x", I64}, {"y", U64}, {"DF16_", F16}, {"f", F32}, {"d", F64}};
  const auto scalar = Scalars.find(host.onLinux(chain.back()));
  Type type{scalar == Scalars.end() ? U64 : scalar->second};
  for (const std::string &code : chain)
    if (code == "P")
      type.pointsInto = Space::Generic;
    else if (code.starts_with("U3AS"))
      type.pointsInto = Space(code[4] - '0');
    else if (code.starts_with("Dv"))
      type.width = std::stoi(code.substr(2));
  return type;
}

Export describe(const llvm::Function &function, Host host) {
  Export entry{function.getName().str(), function.getName().str(), std::nullopt, {}};
  if (!function.getReturnType()->isVoidTy())
    entry.result = function.getReturnType()->isPointerTy() ? Type{U64} : typeFromIr(function.getReturnType());

  const std::optional<mangling::Signature> signature = mangling::demangle(entry.symbol);
  if (!signature) {
    for (const llvm::Argument &argument : function.args())
      entry.parameters.push_back(typeFromIr(argument.getType()));
    return entry;
  }
  entry.name = signature->name;
  for (const mangling::Type &parameter : signature->parameters)
    entry.parameters.push_back(typeFromMangling(parameter, host));
  for (const mangling::Type &type :
       llvm::concat<const mangling::Type>(signature->parameters, signature->templateArguments)) {
    entry.isRespelt |= type.back() == "c" || type.back() == "x" || type.back() == "y";
    entry.dependsOnHost |= host.onLinux(type.back()) != type.back();
  }
  // NVIDIA's sampled image is two parameters.
  if (function.arg_size() > entry.parameters.size() && !entry.parameters.empty())
    entry.parameters.insert(entry.parameters.begin() + 1, Type{U32});
  if (entry.result && !signature->result.empty() && !function.getReturnType()->isStructTy())
    entry.result = typeFromMangling(signature->result, host);
  return entry;
}

} // namespace

std::vector<Export> exportsOf(const llvm::Module &library) {
  const Host host(library);
  std::vector<Export> exports;
  for (const llvm::Function &function : library)
    if (!function.isDeclaration() && !function.hasLocalLinkage())
      exports.push_back(describe(function, host));
  return exports;
}

void respellCalls(llvm::Module &module, const std::vector<Export> &exports) {
  for (llvm::Function &function : module) {
    if (!function.isDeclaration())
      continue;
    const Export written = describe(function, Host(module));
    for (const Export &entry : exports)
      if (entry.isRespelt && entry.name == written.name && entry.parameters == written.parameters)
        function.setName(entry.symbol);
  }
}

} // namespace libspirv::device
