#include "runtime/run/Outcome.h"

#include "runtime/adapter/Reports.h"

#include "llvm/Object/ELFObjectFile.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Regex.h"

#include <sstream>

using namespace llvm;
namespace reports = libspirv::adapter::reports;

namespace libspirv::run {
namespace {

/// Empty if the file has no symbol for it.
std::string functionAt(uint64_t offset, const std::string &path) {
  const std::optional file = expectedToOptional(object::ObjectFile::createObjectFile(path));
  const auto *elf = file ? dyn_cast<object::ELFObjectFileBase>(file->getBinary()) : nullptr;
  if (!elf)
    return "";
  for (const auto &table : {elf->symbols(), elf->getDynamicSymbolIterators()})
    for (const object::ELFSymbolRef &symbol : table)
      if (const uint64_t start = expectedToOptional(symbol.getAddress()).value_or(0); offset - start < symbol.getSize())
        return expectedToOptional(symbol.getName()).value_or("").str();
  return "";
}

/// DPC++ also waits for events for its own ends, as when a buffer is destroyed, and then drops the exception.
bool throwsToProgram(const std::string &function) {
  return Regex("^_ZNK?4sycl3_V1(5event|5queue|6detail(10event_impl|10queue_impl|[0-9]+addHost.*AndWait))")
      .match(function);
}

} // namespace

void Outcome::add(const std::string &report) {
  std::istringstream words(report);
  std::string kind, subject;
  words >> kind >> subject;
  if (kind == reports::Finding) {
    hasErrors = true;
    if (auto finding = expectedToOptional(json::parse(StringRef(report).drop_front(kind.size()))))
      findings.push_back(std::move(*finding));
  } else if (kind == reports::Suppressed) {
    ++suppressed;
  } else if (kind == reports::Faulted) {
    faults.insert(subject);
  } else if (kind == reports::Received) {
    faults.erase(subject);
  } else if (kind == reports::Returned) {
    uint64_t offset = 0;
    if (std::string file; std::getline(words >> offset >> std::ws, file) && throwsToProgram(functionAt(offset, file)))
      faults.erase(subject);
  } else if (kind == reports::Counted) {
    simulator::Figures figures{};
    for (int64_t &figure : figures)
      words >> figure;
    counts.add(subject, figures);
  }
}

std::string Outcome::summary() const {
  if (findings.empty() && suppressed == 0)
    return "";
  std::map<StringRef, size_t> byKind;
  for (const json::Value &finding : findings)
    ++byKind[finding.getAsObject()->getString("kind").value_or("")];
  std::string kinds;
  for (const auto &[kind, count] : byKind)
    kinds += formatv("{0}{1} {2}", kinds.empty() ? " (" : ", ", count, kind);
  return formatv("{0} finding{1}{2}{3}", findings.size(), findings.size() == 1 ? "" : "s",
                 kinds.empty() ? "" : kinds + ')',
                 suppressed == 0 ? "" : formatv(", and {0} suppressed", suppressed).str());
}

std::string Outcome::json() const {
  return formatv("{0:2}\n",
                 json::Value(json::Object{
                     {"findings", json::Array(findings)}, {"suppressed", suppressed}, {"faults", faults.size()}}));
}

} // namespace libspirv::run
