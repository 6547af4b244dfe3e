// As much of PTX as it takes to know which function calls which external one. One pass, and no copy of the text.

#include "utils/check/DeviceCode.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"

using namespace llvm;

namespace libspirv::check {
namespace {

class Lexer {
public:
  explicit Lexer(StringRef text) : rest(text) {}

  /// A word, a string, or one other character. Empty at the end.
  StringRef next() {
    while (true) {
      rest = rest.drop_while(isSpace);
      if (rest.consume_front("//"))
        rest = rest.substr(rest.find('\n'));
      else if (rest.consume_front("/*"))
        rest = rest.substr(rest.find("*/")).substr(2);
      else
        break;
    }
    const size_t length = rest.starts_with("\"") ? rest.substr(1).take_until([](char c) { return c == '"'; }).size() + 2
                                                 : rest.take_while(isInWord).size();
    const StringRef token = rest.take_front(std::max<size_t>(length, 1));
    rest = rest.substr(token.size());
    return token;
  }

  static bool isInWord(char c) { return isAlnum(c) || c == '_' || c == '.' || c == '$' || c == '%'; }

private:
  StringRef rest;
};

class Reader {
public:
  Reader(StringRef text, LLVMContext &context) : lexer(text), context(context) {}

  Expected<DeviceCode> read() {
    DeviceCode code{"nvptx64-nvidia-cuda", std::nullopt, {}, nullptr};
    bool isExternal = false, hasTarget = false, isOpen = false;
    for (advance(); !token.empty();) {
      hasTarget |= token == ".target";
      isOpen |= token == ".extern" || token == ".visible" || token == ".weak" || token == ".func" || token == ".entry";
      isExternal |= token == ".extern";
      if (token == ".func" || token == ".entry") {
        readSignature(isExternal);
        continue;
      }
      noteUse(code);
      if (token == "{" && !readBody(code))
        return createStringError("the PTX ends inside the body of '" + owner + "'");
      if (isAlpha(token[0]) || token[0] == '_')
        owner = token;
      if (token == ";" || token == "}")
        isExternal = isOpen = false;
      advance();
    }
    if (!hasTarget || isOpen)
      return createStringError(isOpen ? "the PTX ends inside a declaration" : "the PTX has no .target");
    return code;
  }

private:
  void advance() { token = lexer.next(); }

  /// The types within parentheses, if that is what comes next.
  SmallVector<Type *> readTypes() {
    SmallVector<Type *> types;
    if (token != "(")
      return types;
    for (; !token.empty() && token != ")"; advance())
      if (unsigned bits = 0; token.starts_with(".") && !token.substr(2).getAsInteger(10, bits) && bits - 1 < 128)
        types.push_back(token == ".f32"   ? Type::getFloatTy(context)
                        : token == ".f64" ? Type::getDoubleTy(context)
                                          : Type::getIntNTy(context, bits));
    advance();
    return types;
  }

  void readSignature(bool isExternal) {
    advance();
    const SmallVector<Type *> results = readTypes();
    owner = token;
    advance();
    const SmallVector<Type *> parameters = readTypes();
    if (isExternal)
      uncalled[owner] = FunctionType::get(results.empty() ? Type::getVoidTy(context) : results[0], parameters, false);
  }

  void noteUse(DeviceCode &code) {
    if (const auto callee = uncalled.find(token); callee != uncalled.end()) {
      code.calls.push_back({token.str(), owner.str(), callee->second});
      uncalled.erase(callee);
    }
  }

  /// A function's, or a variable's initialiser. Stops at the brace that closes it, and returns whether there was one.
  bool readBody(DeviceCode &code) {
    for (size_t depth = 0; !token.empty(); advance()) {
      depth += token == "{";
      if (token == "}" && --depth == 0)
        return true;
      noteUse(code);
    }
    return false;
  }

  Lexer lexer;
  LLVMContext &context;
  /// `owner` is the function or variable that was last declared.
  StringRef token, owner;
  StringMap<FunctionType *> uncalled;
};

} // namespace

bool isPtx(StringRef text) { return Lexer(text).next() == ".version"; }

Expected<DeviceCode> readPtx(StringRef text, LLVMContext &context) { return Reader(text, context).read(); }

} // namespace libspirv::check
