// Signatures, from the trees of LLVM's demangler.

#include "utils/mangling/Mangling.h"

#include "llvm/Demangle/ItaniumDemangle.h"
#include "llvm/Support/Allocator.h"

#include <map>

namespace libspirv::mangling {
namespace {

namespace itanium = llvm::itanium_demangle;
using itanium::Node;

/// As LLVM's parser wants one.
class NodeAllocator {
public:
  void reset() { memory.Reset(); }
  template <typename T, typename... Arguments> T *makeNode(Arguments &&...arguments) {
    return new (memory.Allocate<T>()) T(std::forward<Arguments>(arguments)...);
  }
  void *allocateNodeArray(size_t count) { return static_cast<void *>(memory.Allocate<Node *>(count)); }

private:
  llvm::BumpPtrAllocator memory;
};

using Parser = itanium::ManglingParser<NodeAllocator>;

const itanium::FunctionEncoding *parseFunction(Parser &parser) {
  const Node *tree = parser.parse();
  const bool isFunction = tree && tree->getKind() == Node::KFunctionEncoding;
  return isFunction ? static_cast<const itanium::FunctionEncoding *>(tree) : nullptr;
}

std::string codeOf(std::string_view name) {
  static const std::map<std::string_view, std::string> Builtins = {{"void", "v"},
                                                                   {"bool", "b"},
                                                                   {"char", "c"},
                                                                   {"signed char", "a"},
                                                                   {"unsigned char", "h"},
                                                                   {"short", "s"},
                                                                   {"unsigned short", "t"},
                                                                   {"int", "i"},
                                                                   {"unsigned int", "j"},
                                                                   {"long", "l"},
                                                                   {"unsigned long", "m"},
                                                                   {"long long", "x"},
                                                                   {"unsigned long long", "y"},
                                                                   {"half", "Dh"},
                                                                   {"float", "f"},
                                                                   {"double", "d"},
                                                                   {"...", "z"}};
  const auto builtin = Builtins.find(name);
  return builtin == Builtins.end() ? sourceName(std::string(name)) : builtin->second;
}

Type around(const std::string &code, Type inner) {
  if (!inner.empty())
    inner.insert(inner.begin(), code);
  return inner;
}

/// Empty for a kind of type that no builtin has. All the qualifiers of a type are one code.
Type typeOf(const Node *node, const std::string &qualifiers = "") {
  if (node->getKind() == Node::KVendorExtQualType) {
    const auto *type = static_cast<const itanium::VendorExtQualType *>(node);
    return typeOf(type->getTy(), qualifiers + 'U' + sourceName(std::string(type->getExt())));
  }
  if (node->getKind() == Node::KQualType) {
    const auto *type = static_cast<const itanium::QualType *>(node);
    const auto code = [&](itanium::Qualifiers one, const char *letter) { return type->getQuals() & one ? letter : ""; };
    return typeOf(type->getChild(), qualifiers + code(itanium::QualRestrict, "r") + code(itanium::QualVolatile, "V") +
                                        code(itanium::QualConst, "K"));
  }
  if (!qualifiers.empty())
    return around(qualifiers, typeOf(node));
  switch (node->getKind()) {
  case Node::KPointerType:
    return around("P", typeOf(static_cast<const itanium::PointerType *>(node)->getPointee()));
  case Node::KVectorType: {
    const auto *type = static_cast<const itanium::VectorType *>(node);
    const Node *width = type->getDimension();
    return width ? around("Dv" + std::string(width->getBaseName()) + '_', typeOf(type->getBaseType())) : Type();
  }
  case Node::KBinaryFPType: {
    Type type;
    static_cast<const itanium::BinaryFPType *>(node)->match(
        [&](const Node *bits) { type = {"DF" + std::string(bits->getBaseName()) + '_'}; });
    return type;
  }
  case Node::KNameType:
    return {codeOf(node->getBaseName())};
  default:
    return {};
  }
}

bool appendTypes(itanium::NodeArray nodes, std::vector<Type> &types) {
  return std::ranges::all_of(nodes, [&](const Node *node) { return !types.emplace_back(typeOf(node)).empty(); });
}

/// Null unless the function is a template.
const itanium::NameWithTemplateArgs *asInstance(const Node *name) {
  const bool isInstance = name->getKind() == Node::KNameWithTemplateArgs;
  return isInstance ? static_cast<const itanium::NameWithTemplateArgs *>(name) : nullptr;
}

bool isFree(const itanium::FunctionEncoding &function) {
  const itanium::NameWithTemplateArgs *instance = asInstance(function.getName());
  return (instance ? instance->Name : function.getName())->getKind() == Node::KNameType;
}

} // namespace

std::optional<Signature> demangle(std::string_view symbol) {
  Parser parser(symbol.data(), symbol.data() + symbol.size());
  const itanium::FunctionEncoding *function = parseFunction(parser);
  if (!function || !isFree(*function))
    return std::nullopt;
  Signature signature;
  signature.name = function->getName()->getBaseName();
  if (const itanium::NameWithTemplateArgs *instance = asInstance(function->getName())) {
    auto *arguments = static_cast<itanium::TemplateArgs *>(instance->TemplateArgs);
    signature.result = typeOf(function->getReturnType());
    if (signature.result.empty() || !appendTypes(arguments->getParams(), signature.templateArguments))
      return std::nullopt;
  }
  return appendTypes(function->getParams(), signature.parameters) ? std::optional(signature) : std::nullopt;
}

std::string baseName(std::string_view symbol) {
  Parser parser(symbol.data(), symbol.data() + symbol.size());
  const itanium::FunctionEncoding *function = parseFunction(parser);
  return std::string(function && isFree(*function) ? function->getName()->getBaseName() : symbol);
}

} // namespace libspirv::mangling
