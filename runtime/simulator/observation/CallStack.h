#pragma once

#include <array>
#include <string>
#include <string_view>

namespace libspirv::simulator {

/// A line of SYCL's or C++'s headers would tell the user less than the line that called it.
bool isUsersFile(std::string_view path);

/// Where the host's thread is. To take one is quick; the debug information is read only for a report.
class CallStack {
public:
  /// In a signal's handler, `fault` is the instruction that raised it.
  static CallStack here(const void *fault = nullptr);

  /// The innermost FILE:LINE of the user's own, or nothing.
  [[nodiscard]] std::string location() const;
  /// A signal's handler may then not allocate.
  [[nodiscard]] bool isInAllocator() const;

  auto operator<=>(const CallStack &) const = default;

private:
  std::array<void *, 32> returns{};
};

} // namespace libspirv::simulator
