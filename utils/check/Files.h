// From a file of any kind to the GPU code in it.

#pragma once

#include "utils/check/Calls.h"

namespace libspirv::check {

struct Options {
  const Library *library = nullptr;
  /// Code that was not built with libspirv is a problem.
  bool requiresMark = false;
};

struct Findings {
  /// A line for each image in a host's file.
  std::vector<std::string> images;
  std::vector<std::string> problems;
};

Findings checkFile(llvm::MemoryBufferRef file, const Options &options);

} // namespace libspirv::check
