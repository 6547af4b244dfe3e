#include "utils/mangling/Mangling.h"

#include <algorithm>
#include <charconv>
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

std::string sourceName(const std::string &name) { return std::to_string(name.size()) + name; }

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

/// Every method gives an empty value for text that it cannot read.
class Reader {
public:
  explicit Reader(std::string_view text) : rest(text) {}

  std::optional<Signature> read() {
    Signature signature;
    signature.name = consume("_Z") ? name() : "";
    if (signature.name.empty())
      return std::nullopt;
    if (consume("I")) {
      seen.push_back({signature.name});
      while (!consume("E"))
        if (signature.templateArguments.emplace_back(type()).empty())
          return std::nullopt;
      signature.result = type();
      if (signature.result.empty())
        return std::nullopt;
    }
    if (rest == "v")
      return signature;
    do {
      if (signature.parameters.emplace_back(type()).empty())
        return std::nullopt;
    } while (!rest.empty());
    return signature;
  }

private:
  bool consume(std::string_view prefix) { return rest.starts_with(prefix) && !take(prefix.size()).empty(); }
  std::string take(size_t count) {
    if (count > rest.size())
      return {};
    std::string taken(rest.substr(0, count));
    rest.remove_prefix(count);
    return taken;
  }

  std::string takeThroughUnderscore() { return take(rest.find('_') + 1); }

  std::string name() {
    const std::string digits = take(rest.find_first_not_of(Digits));
    size_t length = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), length);
    return take(length);
  }

  /// All the qualifiers of a type are one step of its chain.
  std::string qualifiers() {
    std::string code;
    while (consume("U"))
      code += 'U' + sourceName(name());
    for (const char *qualifier : {"r", "V", "K"})
      if (consume(qualifier))
        code += qualifier;
    return code;
  }

  Type type() {
    if (rest.starts_with('S')) {
      const std::string code = takeThroughUnderscore();
      for (size_t index = 0; index < seen.size(); ++index)
        if (code == sequenceCode('S', index, Base36))
          return seen[index];
      return {};
    }
    Type chain = unsubstitutedType();
    if (std::ranges::count(chain, "") != 0)
      return {};
    if (!chain.empty() && !isBuiltin(chain))
      seen.push_back(chain);
    return chain;
  }

  Type around(const std::string &code) {
    Type chain = code.empty() ? Type() : type();
    if (!chain.empty())
      chain.insert(chain.begin(), code);
    return chain;
  }

  Type unsubstitutedType() {
    if (const std::string code = qualifiers(); !code.empty())
      return around(code);
    if (rest.starts_with('P'))
      return around(take(1));
    if (rest.starts_with("Dv"))
      return around(takeThroughUnderscore());
    if (rest.starts_with('T') || rest.starts_with("DF16_"))
      return {takeThroughUnderscore()};
    if (rest.starts_with("Dh"))
      return {take(2)};
    if (rest.find_first_of("vbcahstijlmxyfdz") == 0)
      return {take(1)};
    const std::string opaque = name();
    return opaque.empty() ? Type() : Type{sourceName(opaque)};
  }

  std::string_view rest;
  std::vector<Type> seen;
};

} // namespace

Type Signature::resolve(const Type &type) const {
  for (size_t index = 0; index < templateArguments.size(); ++index)
    if (type == templateParameter(index))
      return templateArguments[index];
  return type;
}

std::optional<Signature> demangle(std::string_view symbol) { return Reader(symbol).read(); }

std::string_view baseName(std::string_view symbol) {
  if (!symbol.starts_with("_Z"))
    return symbol;
  size_t length = 0;
  const auto [name, error] = std::from_chars(symbol.data() + 2, symbol.data() + symbol.size(), length);
  return error == std::errc() ? symbol.substr(name - symbol.data(), length) : symbol;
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
