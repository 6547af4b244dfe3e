#include "runtime/simulator/findings/Finding.h"

#include "runtime/device/KernelNames.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

namespace libspirv::simulator {
namespace {

/// A file's name need not be UTF-8.
llvm::json::Value stringOrNull(const std::string &text) {
  if (text.empty())
    return nullptr;
  return llvm::json::isUTF8(text) ? text : llvm::json::fixUTF8(text);
}

} // namespace

std::string Finding::text() const {
  std::string lines =
      (kernel.empty() ? "" : device::describeKernel(kernel) + ": ") + kind() + ": " + description.summary;
  for (const auto &[what, location] : description.notes)
    lines += "\n    " + what + (location.empty() ? "" : " at " + location);
  return lines;
}

std::string Finding::json() const {
  llvm::json::Array notes;
  for (const auto &[what, location] : description.notes)
    notes.push_back(llvm::json::Object{{"text", what}, {"location", stringOrNull(location)}});
  return llvm::formatv("{0}",
                       llvm::json::Value(llvm::json::Object{{"kind", kind()},
                                                            {"kernel", stringOrNull(device::shortKernelName(kernel))},
                                                            {"symbol", stringOrNull(kernel)},
                                                            {"summary", description.summary},
                                                            {"notes", std::move(notes)}}));
}

} // namespace libspirv::simulator
