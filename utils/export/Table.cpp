#include "utils/export/Table.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace libspirv {
namespace {

SmallVector<StringRef> words(StringRef text) {
  SmallVector<StringRef> result;
  SplitString(text, result, " \t,");
  return result;
}

Error addPatterns(Patterns &patterns, StringRef text) {
  for (const StringRef word : words(text)) {
    Expected<GlobPattern> glob = GlobPattern::create(word);
    if (!glob)
      return glob.takeError();
    patterns.globs.push_back(std::move(*glob));
  }
  return Error::success();
}

Error addTemplate(Table &table, StringRef text) {
  static const Regex Declaration(R"(^ *<(.+)> *([A-Za-z0-9]+) +([A-Za-z0-9_]+) *\((.*)\)$)");
  SmallVector<StringRef> parts;
  if (!Declaration.match(text, &parts))
    return createStringError("expected 'template <PARAMETERS> RESULT NAME(TYPES)'");
  const SmallVector<StringRef> templateParameters = words(parts[1]);

  std::vector<mangling::Type> types;
  SmallVector<StringRef> typeNames = words(parts[4]);
  typeNames.push_back(parts[2]);
  for (const StringRef name : typeNames) {
    if (const auto *parameter = find(templateParameters, name); parameter != templateParameters.end())
      types.push_back(mangling::templateParameter(parameter - templateParameters.begin()));
    else if (const std::optional<mangling::Type> type = mangling::openClType(name))
      types.push_back(*type);
    else
      return createStringError("unknown type '" + name + "'");
  }
  for (const StringRef name : templateParameters)
    if (!is_contained(typeNames, name))
      return createStringError("template parameter '" + name + "' is never used");

  table.templates.push_back({.name = parts[3].str(),
                             .parameters = {types.begin(), types.end() - 1},
                             .templateArguments = std::vector<mangling::Type>(templateParameters.size()),
                             .result = types.back()});
  return Error::success();
}

Error addEarlierSpelling(Table &table, StringRef text) {
  static const Regex Rule(R"(^(.+)\((.*)\)$)");
  SmallVector<StringRef> parts;
  if (!Rule.match(text, &parts))
    return createStringError("expected 'earlier PATTERN... (TYPES)'");
  EarlierSpelling &spelling = table.earlierSpellings.emplace_back();
  for (const StringRef name : words(parts[2])) {
    const std::optional<mangling::Type> type = name == "-"       ? mangling::Type()
                                               : name == "const" ? mangling::Type{"K"}
                                                                 : mangling::openClType(name);
    if (!type)
      return createStringError("unknown type '" + name + "'");
    spelling.parameters.push_back(*type);
  }
  return addPatterns(spelling.names, parts[1]);
}

Error addRule(Table &table, StringRef line) {
  const auto [keyword, rest] = getToken(line);
  if (keyword.empty())
    return Error::success();
  if (keyword == "export")
    return addPatterns(table.exports, rest);
  if (keyword == "import")
    return addPatterns(table.imports, rest);
  if (keyword == "template")
    return addTemplate(table, rest);
  if (keyword == "earlier")
    return addEarlierSpelling(table, rest);
  return createStringError("unknown rule '" + keyword + "'");
}

} // namespace

bool Patterns::match(StringRef name) const {
  return any_of(globs, [&](const GlobPattern &glob) { return glob.match(name); });
}

Expected<Table> Table::parse(MemoryBufferRef text) {
  StringRef content = text.getBuffer();
  content.consume_front("\xEF\xBB\xBF");
  Table table;
  size_t number = 0;
  for (const StringRef line : split(content, '\n')) {
    ++number;
    if (Error error = addRule(table, line.split('#').first.trim()))
      return createFileError(text.getBufferIdentifier(), number, std::move(error));
  }
  return table;
}

} // namespace libspirv
