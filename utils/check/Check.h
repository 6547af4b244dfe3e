#pragma once

#include "utils/check/DeviceCode.h"

namespace libspirv::check {

struct Library {
  std::unique_ptr<llvm::Module> module;
  std::optional<unsigned> llvmVersion;
};

/// One message for each problem of the file, or of the members of an archive. `library` may be null.
std::vector<std::string> checkFile(llvm::MemoryBufferRef file, const Library *library, llvm::LLVMContext &context);

} // namespace libspirv::check
