// The host's printf, for the models of both vendors' device printf.

#pragma once

#include <cstdint>
#include <functional>
#include <string>

namespace libspirv::simulator {

/// Each returns the next argument. A number is said to have 4 or 8 bytes.
struct FormatArguments {
  std::function<uint64_t(size_t bytes)> number;
  std::function<std::string()> string;
  /// Is told how many characters a string came to.
  std::function<void(size_t)> stringPrinted = [](size_t) {};
};

std::string formatText(const std::string &format, const FormatArguments &arguments);

} // namespace libspirv::simulator
