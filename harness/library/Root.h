#pragma once

#include <filesystem>

namespace libspirv::device {

/// The build or staged folder that the running program belongs to.
inline std::filesystem::path rootOfExecutable() {
  return std::filesystem::canonical("/proc/self/exe").parent_path().parent_path();
}

} // namespace libspirv::device
