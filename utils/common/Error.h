#pragma once

#include <sstream>
#include <stdexcept>

namespace libspirv::common {

template <typename... Parts> std::string text(const Parts &...parts) {
  std::ostringstream stream;
  (stream << ... << parts);
  return stream.str();
}

struct Error : std::runtime_error {
  template <typename... Parts> explicit Error(const Parts &...parts) : std::runtime_error(text(parts...)) {}
};

} // namespace libspirv::common
