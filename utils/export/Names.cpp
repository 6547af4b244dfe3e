#include "utils/export/Names.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Demangle/Demangle.h"

#include <map>

using namespace llvm;
using libspirv::mangling::Signature;

namespace libspirv {
namespace {

using Spelling = std::map<std::string, std::string>;

/// Each overload is exported in all of these that differ for it. OpenCL C's half is C++'s _Float16; its char is both
/// signed char and char; its long is both long and long long.
const std::vector<Spelling> &cxxSpellings() {
  static const std::vector<Spelling> Spellings = {
      {{"Dh", "DF16_"}, {"c", "a"}}, {{"Dh", "DF16_"}, {"c", "a"}, {"l", "x"}, {"m", "y"}}, {{"Dh", "DF16_"}}};
  return Spellings;
}

Signature respell(Signature signature, const Spelling &spelling) {
  for (mangling::Type &type : concat<mangling::Type>(signature.parameters, signature.templateArguments))
    if (const auto code = spelling.find(type.back()); code != spelling.end())
      type.back() = code->second;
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

std::string baseName(StringRef symbol) {
  size_t length = 0;
  if (!symbol.consume_front("_Z") || symbol.consumeInteger(10, length))
    return symbol.str();
  return symbol.take_front(length).str();
}

} // namespace

Expected<std::vector<std::string>> exportedNames(const Table &table, StringRef symbol) {
  const std::string name = baseName(symbol);
  if (!table.exports.match(name))
    return std::vector<std::string>();
  if (name == symbol)
    return std::vector{name};

  const std::optional<Signature> overload = mangling::demangle(symbol);
  if (!overload)
    return createStringError("'" + demangle(symbol) + "' has a parameter type that cannot be exported");
  Expected<Signature> signature = asDeclaredInCxx(table, *overload);
  if (!signature)
    return signature.takeError();
  std::vector<std::string> names;
  for (const Spelling &spelling : cxxSpellings())
    if (std::string spelt = mangling::mangle(respell(*signature, spelling)); !is_contained(names, spelt))
      names.push_back(std::move(spelt));
  return names;
}

} // namespace libspirv
