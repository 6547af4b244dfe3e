#pragma once

#include "utils/check/DeviceCode.h"

namespace libspirv::check {

struct Library {
  std::unique_ptr<llvm::Module> module;
  std::optional<unsigned> llvmVersion;
};

/// One message for each problem. `library` may be null.
std::vector<std::string> checkCalls(const DeviceCode &code, const Library *library);

} // namespace libspirv::check
