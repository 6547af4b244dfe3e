#pragma once

#include <sstream>
#include <stdexcept>

namespace libspirv::device {

template <typename... Parts> std::string text(const Parts &...parts) {
  std::ostringstream stream;
  (stream << ... << parts);
  return stream.str();
}

struct Error : std::runtime_error {
  template <typename... Parts> explicit Error(const Parts &...parts) : std::runtime_error(text(parts...)) {}
};

/// This machine or back end cannot do what was asked, through no fault of the code under test.
struct Unsupported : Error {
  using Error::Error;
};

} // namespace libspirv::device
