#include "runtime/simulator/findings/Filter.h"

#include "runtime/device/Error.h"
#include "runtime/device/KernelNames.h"

#include "llvm/ADT/StringExtras.h"

#include <fnmatch.h>

using llvm::StringRef;

namespace libspirv::simulator {
namespace {

bool matches(const std::string &pattern, StringRef text) {
  return fnmatch(pattern.c_str(), text.str().c_str(), 0) == 0;
}

bool matchesKernel(const std::string &pattern, const std::string &symbol) {
  return !symbol.empty() && (matches(pattern, device::shortKernelName(symbol)) || matches(pattern, symbol));
}

/// The pattern may leave out the line, and any folders at the start.
bool matchesLocation(const std::string &pattern, StringRef location) {
  for (; !location.empty(); location = location.split('/').second)
    if (matches(pattern, location) || matches(pattern, location.rsplit(':').first))
      return true;
  return false;
}

} // namespace

Filter::Filter(std::string kernels, std::string_view text, const std::string &fileName) : kernels(std::move(kernels)) {
  StringRef lines = text;
  lines.consume_front("\xEF\xBB\xBF");
  for (unsigned number = 1; const StringRef whole : llvm::split(lines, '\n')) {
    const auto fail = [&, line = number++](const auto &...problem) {
      return device::Error(fileName, ':', line, ": ", problem...);
    };
    const StringRef line = whole.trim(), kind = line.split(':').first.trim(), pattern = line.split(':').second.trim();
    if (line.contains('\0'))
      throw fail("this is not UTF-8 text");
    if (line.empty() || line.starts_with("#"))
      continue;
    if (pattern.empty())
      throw fail("expected KIND: PATTERN, such as 'race: MyKernel'");
    const auto *name = std::ranges::find(MistakeNames, std::string_view(kind));
    if (name == MistakeNames.end() && kind != "*")
      throw fail("there is no kind '", kind.str(), "'. The kinds are *, ", llvm::join(MistakeNames, ", "));
    suppressions.emplace_back(kind == "*" ? std::nullopt : std::optional(Mistake(name - MistakeNames.begin())),
                              pattern.str());
  }
}

bool Filter::suppresses(const Finding &finding) const {
  return (!kernels.empty() && !matchesKernel(kernels, finding.kernel)) ||
         std::ranges::any_of(suppressions, [&](const Suppression &rule) {
           const auto isThere = [&](const Note &note) { return matchesLocation(rule.pattern, note.location); };
           return rule.mistake.value_or(finding.mistake) == finding.mistake &&
                  (rule.pattern == "*" || matchesKernel(rule.pattern, finding.kernel) ||
                   std::ranges::any_of(finding.description.notes, isThere));
         });
}

} // namespace libspirv::simulator
