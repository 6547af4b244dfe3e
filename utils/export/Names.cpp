#include "utils/export/Names.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Demangle/Demangle.h"

#include <map>

using namespace llvm;
using libspirv::mangling::Signature;

namespace libspirv {
namespace {

using Spelling = std::map<std::string, std::string>;

struct Form {
  Spelling name;
  /// What a type of the name really is, where that is not the type of the overload that the name was made from.
  Spelling definition;
};

/// Each overload is exported in all of these that differ for it. OpenCL C's half is C++'s _Float16; its char is both
/// signed char and char; its long is both long long and long.
std::vector<Form> cxxForms(Variant variant) {
  std::vector<Form> forms;
  for (const bool isPlainChar : {false, true})
    for (const bool isPlainLong : {false, true}) {
      // Beside a plain char a 64-bit integer is only ever a size_t, which is a long if that will do.
      if (isPlainChar && !isPlainLong && variant.longIs64Bits)
        continue;
      Form &form = forms.emplace_back(Spelling{{"Dh", "DF16_"}}, Spelling());
      if (!isPlainChar)
        form.name["c"] = "a";
      else if (!variant.charIsSigned)
        form.definition["c"] = "h";
      if (!isPlainLong)
        form.name.insert({{"l", "x"}, {"m", "y"}});
      else if (!variant.longIs64Bits)
        form.definition.insert({{"l", "i"}, {"m", "j"}});
    }
  return forms;
}

Signature respell(Signature signature, const Spelling &spelling) {
  for (mangling::Type &type : concat<mangling::Type>(signature.parameters, signature.templateArguments))
    if (const auto code = spelling.find(type.back()); code != spelling.end())
      type.back() = code->second;
  return signature;
}

/// Clang 19 spells out address space 0, AMD's generic one, which C++ leaves unsaid.
Signature withoutAddressSpaceZero(Signature signature) {
  for (mangling::Type &type : signature.parameters) {
    for (std::string &code : type)
      if (StringRef qualifiers = code; qualifiers.consume_front("U3AS0"))
        code = qualifiers.str();
    std::erase(type, "");
  }
  return signature;
}

Signature asDeclaredEarlier(const Table &table, Signature signature) {
  const auto rule =
      find_if(table.earlierSpellings, [&](const EarlierSpelling &rule) { return rule.names.match(signature.name); });
  if (rule == table.earlierSpellings.end())
    return signature;
  for (auto [type, earlier] : zip(signature.parameters, rule->parameters))
    if (earlier == mangling::Type{"K"})
      type = mangling::pointerToConstant(type);
    else if (!earlier.empty())
      type = earlier;
  return signature;
}

/// Deduces the template's arguments from an overload's types, as a C++ compiler would.
std::optional<Signature> instantiate(Signature declaration, const Signature &overload, const mangling::Type &result) {
  const auto deduce = [&](const mangling::Type &declared, const mangling::Type &actual) {
    for (auto [index, argument] : enumerate(declaration.templateArguments))
      if (declared == mangling::templateParameter(index) && argument.empty())
        argument = actual;
    return declaration.resolve(declared) == actual;
  };
  if (!deduce(declaration.result, result) || !std::ranges::equal(declaration.parameters, overload.parameters, deduce))
    return std::nullopt;
  return declaration;
}

Expected<Signature> asDeclaredInCxx(const Table &table, const Signature &overload) {
  const auto [name, resultName] = StringRef(overload.name).rsplit("_R");
  const std::optional<mangling::Type> result = mangling::openClType(resultName.empty() ? "void" : resultName);
  bool isTemplate = false;
  for (const Signature &declaration : table.templates) {
    if (declaration.name != name)
      continue;
    isTemplate = true;
    if (std::optional<Signature> instance = result ? instantiate(declaration, overload, *result) : std::nullopt)
      return *instance;
  }
  if (isTemplate)
    return createStringError("'" + demangle(mangling::mangle(overload)) + "' fits no template of that name");
  return overload;
}

} // namespace

bool isExported(const Table &table, StringRef symbol) { return table.exports.match(mangling::baseName(symbol)); }

Expected<std::vector<ExportedName>> exportedNames(const Table &table, StringRef symbol, Variant variant) {
  if (mangling::baseName(symbol) == symbol)
    return std::vector<ExportedName>{{symbol.str(), symbol.str()}};

  const std::optional<Signature> overload = mangling::demangle(symbol);
  // A type that has no code here may have been read as the name of a structure.
  if (!overload || mangling::mangle(*overload) != symbol)
    return createStringError("'" + demangle(symbol) + "' has a parameter type that cannot be exported");
  Expected<Signature> signature = asDeclaredInCxx(table, withoutAddressSpaceZero(*overload));
  if (!signature)
    return signature.takeError();
  std::vector<ExportedName> names;
  std::vector<std::string> seen;
  std::vector<Signature> declarations{*signature};
  if (variant.servesEarlierReleases)
    declarations.push_back(asDeclaredEarlier(table, *signature));
  for (const Signature &declaration : declarations)
    for (const Form &form : cxxForms(variant)) {
      const std::string name = mangling::mangle(respell(declaration, form.name));
      const std::string definition = mangling::mangle(respell(*overload, form.definition));
      // A type that only the result has does not tell overloads apart.
      if (!is_contained(seen, name) && (form.definition.empty() || definition != symbol))
        names.push_back({name, definition});
      seen.push_back(name);
    }
  return names;
}

} // namespace libspirv
