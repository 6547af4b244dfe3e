#include "runtime/simulator/models/Pattern.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace libspirv::simulator {

Pattern::Pattern(StringRef text) {
  SmallVector<StringRef> pieces;
  text.split(pieces, '(');
  for (StringRef &group : drop_begin(pieces)) {
    const auto [field, rest] =
        group.contains(':') && !group.contains("::") ? group.split(':') : std::pair(StringRef(), group);
    fields.push_back(field.str());
    group = rest;
  }
  const std::string unnamed = join(pieces, "(");
  regex = Regex("^" + join(split(unnamed, '.'), "\\.") + "$");
}

std::optional<Match> Pattern::match(StringRef name) const {
  SmallVector<StringRef> groups;
  if (!regex.match(name, &groups))
    return std::nullopt;
  Match match{name.str(), {}};
  for (const auto &[field, value] : zip(fields, drop_begin(groups)))
    match.fields[field] = value;
  return match;
}

} // namespace libspirv::simulator
