#include "utils/mangling/Mangling.h"

#include <algorithm>
#include <map>

namespace libspirv::mangling {
namespace {

constexpr std::string_view Digits = "0123456789";
constexpr std::string_view Base36 = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

bool isBuiltin(const Type &type) {
  const std::string &code = type.front();
  return code == "Dh" || code == "DF16_" || (code.size() == 1 && code[0] >= 'a');
}

bool isQualifiedName(std::string_view name) { return name.find("::") != std::string_view::npos; }

/// Substitutions and template parameters count alike: S_, S0_, S1_.
std::string sequenceCode(char letter, size_t index, std::string_view digits) {
  std::string number;
  for (size_t rest = index - 1; index != 0 && (rest != 0 || number.empty()); rest /= digits.size())
    number.insert(number.begin(), digits[rest % digits.size()]);
  return letter + number + '_';
}

class Writer {
public:
  std::string write(const Signature &signature) {
    text = "_Z" + sourceName(signature.name);
    if (!signature.templateArguments.empty()) {
      seen.push_back({signature.name});
      text += 'I';
      for (const Type &argument : signature.templateArguments)
        write(argument);
      text += 'E';
      write(signature.result);
    }
    for (const Type &parameter : signature.parameters)
      write(parameter);
    return signature.parameters.empty() ? text + 'v' : text;
  }

private:
  bool substitute(const Type &type) {
    const auto earlier = std::ranges::find(seen, type);
    if (earlier != seen.end())
      text += sequenceCode('S', earlier - seen.begin(), Base36);
    return earlier != seen.end();
  }

  /// Each scope of a qualified name is a substitution of its own.
  void writeScopes(const std::string &name) {
    if (substitute({name}))
      return;
    const size_t colon = name.rfind(':');
    if (colon != std::string::npos)
      writeScopes(name.substr(0, colon - 1));
    text += sourceName(name.substr(colon + 1));
    seen.push_back({name});
  }

  void write(const Type &type) {
    if (substitute(type))
      return;
    if (isQualifiedName(type.front())) {
      text += 'N';
      writeScopes(type.front());
      text += 'E';
      return;
    }
    text += type.front();
    if (type.size() > 1)
      write(Type(type.begin() + 1, type.end()));
    if (!isBuiltin(type))
      seen.push_back(type);
  }

  std::string text;
  std::vector<Type> seen;
};

} // namespace

Type Signature::resolve(const Type &type) const {
  for (size_t index = 0; index < templateArguments.size(); ++index)
    if (type == templateParameter(index))
      return templateArguments[index];
  return type;
}

std::string mangle(const Signature &signature) { return Writer().write(signature); }

Type templateParameter(size_t index) { return {sequenceCode('T', index, Digits)}; }

Type pointerToConstant(Type pointer) {
  if (pointer.front() != "P" || pointer[1].ends_with('K'))
    return pointer;
  if (pointer[1].starts_with('U') || pointer[1] == "V")
    pointer[1] += 'K';
  else
    pointer.insert(pointer.begin() + 1, "K");
  return pointer;
}

std::optional<Type> openClType(std::string_view name) {
  static const std::map<std::string_view, std::string> Codes = {
      {"void", "v"}, {"bool", "b"}, {"char", "c"},  {"uchar", "h"}, {"short", "s"}, {"ushort", "t"}, {"int", "i"},
      {"uint", "j"}, {"long", "l"}, {"ulong", "m"}, {"half", "Dh"}, {"float", "f"}, {"double", "d"}};
  if (isQualifiedName(name))
    return Type{std::string(name)};
  if (name.starts_with("ocl_") || name.starts_with("__spirv_"))
    return Type{sourceName(std::string(name))};
  const std::string_view scalar = name.substr(0, name.find_last_not_of(Digits) + 1);
  const auto code = Codes.find(scalar);
  if (code == Codes.end())
    return std::nullopt;
  if (scalar == name)
    return Type{code->second};
  return Type{"Dv" + std::string(name.substr(scalar.size())) + '_', code->second};
}

} // namespace libspirv::mangling
