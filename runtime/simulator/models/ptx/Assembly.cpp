// Reads inline PTX: statements with guards, labels and local registers.

#include "runtime/simulator/models/ptx/Assembly.h"

#include "llvm/ADT/StringExtras.h"

namespace libspirv::simulator::ptx {
namespace {

using llvm::StringRef;

constexpr StringRef Blanks = " \t\r\n";

std::string replaced(std::string text, const llvm::Regex &pattern, StringRef by) {
  while (pattern.match(text))
    text = pattern.sub(by, text);
  return text;
}

std::string withoutComments(StringRef assembly) {
  // A comment that ends an opcode is the library's, and part of the instruction's name.
  static const llvm::Regex Line("//[^\n]*"), Block(R"((^|[^a-z0-9])/\*([^*]|\*+[^*/])*\*+/)");
  // What %= has become need not be unique, since each block has its own names.
  static const llvm::Regex Unique(R"(\$\{:uid\})");
  return replaced(replaced(replaced(assembly.str(), Line, ""), Block, R"(\1 )"), Unique, "");
}

std::optional<uint64_t> immediateOf(StringRef word, StringRef opcode) {
  const bool isNegative = word.consume_front("-");
  uint64_t bits = 0;
  if (word.starts_with_insensitive("0f") || word.starts_with_insensitive("0d"))
    return word.drop_front(2).getAsInteger(16, bits) ? std::nullopt : std::optional(bits);
  if (double real = 0; word.contains('.') && !word.getAsDouble(real))
    return (opcode.ends_with("f64") ? device::F64 : device::F32).fromDouble(isNegative ? -real : real);
  word.consume_back("U");
  return word.getAsInteger(0, bits) ? std::nullopt : std::optional(isNegative ? -bits : bits);
}

void widenSharedAddress(Lane &lane, Operands operands) {
  const uint64_t address = operands.get(1);
  operands.set(0, address >> 32 == 0 ? lane.dispatch->machine.aperture.base() + address : address);
}

class Parser {
public:
  Parser(unsigned operands, const std::function<Model(StringRef)> &modelOf)
      : operandCount(operands), modelOf(modelOf) {}

  Site parse(StringRef assembly) {
    for (const StringRef statement : llvm::split(assembly, ';'))
      parseStatement(withoutLabels(statement));
    for (const auto &[branch, label] : branches)
      if (labels.contains(label))
        site.statements[branch].target = labels[label];
      else
        throw Error("unknown label '", label.str(), "'");
    return std::move(site);
  }

private:
  StringRef withoutLabels(StringRef statement) {
    while (true) {
      statement = statement.ltrim(" \t\r\n{}");
      const auto [label, rest] = statement.split(':');
      if (!statement.contains(':') || label.trim().find_first_of(" \t\r\n.") != StringRef::npos)
        return statement;
      labels[label.trim()] = site.statements.size();
      statement = rest;
    }
  }

  static std::pair<StringRef, StringRef> firstWordOf(StringRef text) {
    text = text.ltrim();
    const StringRef word =
        text.take_until([](char letter) { return Blanks.contains(letter) || letter == '{' || letter == '['; });
    return {word, text.drop_front(word.size()).trim()};
  }

  void parseStatement(StringRef text) {
    std::optional<unsigned> guard;
    if (text.consume_front("@")) {
      guard = parseOperand(firstWordOf(text).first, "");
      text = firstWordOf(text).second;
    }
    auto [word, rest] = firstWordOf(text);
    if (word == ".reg" || word.starts_with(".reg."))
      return declare(word == ".reg" ? firstWordOf(rest).second : rest);
    if (word.empty() || word == ".pragma")
      return;
    if (word == "bra" || word == "bra.uni") {
      branches.emplace_back(site.statements.size(), rest);
      site.statements.push_back({[](Lane &, Operands) {}, {}, "bra"});
    } else {
      parseInstruction(llvm::join(llvm::split(word, "::cta"), ""), rest);
    }
    site.statements.back().guard = guard;
  }

  void declare(StringRef names) {
    for (const StringRef name : llvm::split(names, ',')) {
      const auto [stem, range] = name.trim().split('<');
      unsigned count = 0;
      if (range.drop_back(!range.empty()).getAsInteger(10, count))
        registers[stem] = newSlot(Marker);
      while (count-- != 0)
        registers[stem.str() + std::to_string(count)] = newSlot(Marker);
    }
  }

  void parseInstruction(std::string opcode, StringRef list) {
    llvm::SmallVector<StringRef> words;
    llvm::SplitString(list, words, ",|");
    for (StringRef &word : words)
      word = word.trim(" \t\r\n{}");
    if (opcode.starts_with("mov.") && words.size() == 3) {
      // With the braces gone, only a name can tell the two directions apart.
      opcode.replace(0, 3, list.starts_with("{") ? "unpack" : "pack");
    } else if (opcode.starts_with("mov.") && words.size() == 2 && words[1].starts_with("%") &&
               !registers.contains(words[1])) {
      // A special register is read by a move, which is modelled under the register's name.
      opcode = words.pop_back_val();
    }
    Statement statement{modelOf(opcode), {}, opcode};
    bool isShared = StringRef(opcode).contains(".shared");
    for (const StringRef word : words)
      statement.operands.push_back(word.starts_with("[")
                                       ? parseAddress(word.trim("[] \t"), std::exchange(isShared, false))
                                       : parseOperand(word.trim("[] \t{}"), opcode));
    site.statements.push_back(std::move(statement));
  }

  /// The address of an image has its coordinates in the same brackets, and those come as further operands.
  unsigned parseAddress(StringRef address, bool isShared) {
    const auto [base, offset] = address.split('+');
    unsigned slot = parseOperand(base.trim(), "");
    if (isShared)
      slot = computed(widenSharedAddress, {slot});
    return offset.empty() ? slot : computed(modelOf("add.s64"), {slot, parseOperand(offset.trim(), "")});
  }

  unsigned parseOperand(StringRef word, StringRef opcode) {
    if (word.consume_front("!"))
      return computed(modelOf("not.pred"), {parseOperand(word, opcode)});
    if (unsigned operand = 0;
        word.starts_with("$") && !word.drop_front().getAsInteger(10, operand) && operand < operandCount)
      return operand;
    if (registers.contains(word))
      return registers[word];
    if (const std::optional<uint64_t> immediate = word == "_" ? 0 : immediateOf(word, opcode))
      return newSlot(*immediate);
    throw Error("unknown operand '", word.str(), "' of '", opcode.str(), "'");
  }

  /// Adds a statement, and returns the slot of its result.
  unsigned computed(const Model &model, std::vector<unsigned> operands) {
    operands.insert(operands.begin(), newSlot(0));
    return site.statements.emplace_back(model, std::move(operands)).operands[0];
  }

  unsigned newSlot(uint64_t value) {
    site.constants.push_back(value);
    return operandCount + site.constants.size() - 1;
  }

  const unsigned operandCount;
  const std::function<Model(StringRef)> &modelOf;
  llvm::StringMap<unsigned> registers, labels;
  std::vector<std::pair<size_t, StringRef>> branches;
  Site site;
};

} // namespace

Site parseAssembly(StringRef assembly, unsigned operands, const std::function<Model(StringRef)> &modelOf) {
  return Parser(operands, modelOf)
      .parse(assembly.contains('/') || assembly.contains(":uid") ? withoutComments(assembly) : assembly.str());
}

} // namespace libspirv::simulator::ptx
