#pragma once

#include <cstdint>
#include <cstdio>
#include <functional>
#include <string_view>

namespace libspirv::simulator {

/// How kernels run.
struct Settings {
  /// Runs work-groups, sub-groups and work-items from last to first, to expose code that depends on their order.
  bool reversed = false;
  /// Pushes the results of approximate instructions up (1) or down (-1) by their documented error.
  int bias = 0;
  /// The loop iterations after which resident work-groups are taken to hang. With zero, none are counted.
  int64_t iterationLimit = 0;
  /// Kernels keep their debug information, and a fault raises SIGTRAP. The host can then reach device memory.
  bool isDebugged = false;
  /// Gets what kernels print, with stdout or stderr.
  std::function<void(std::FILE *, std::string_view)> print = [](std::FILE *stream, std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stream);
    std::fflush(stream);
  };
};

} // namespace libspirv::simulator
