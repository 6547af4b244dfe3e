#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <string_view>
#include <vector>

namespace libspirv::simulator {

class Observation;
struct Finding;

struct Options {
  /// Runs work-groups, sub-groups and work-items from last to first, to expose code that depends on their order.
  bool reversed = false;
  /// Pushes the results of approximate instructions up (1) or down (-1) by their documented error.
  int bias = 0;
  /// The loop iterations after which resident work-groups are taken to hang. With zero, none are counted.
  int64_t iterationLimit = 0;
  /// Is told what the kernels do that are loaded while it is set.
  Observation *observation = nullptr;
  /// If set, the host cannot reach device memory nor a kernel the host's, and this is told of an attempt.
  std::function<void(const Finding &)> report = {};
  /// Kernels keep their debug information, and a fault raises SIGTRAP. The host can then reach device memory.
  bool isDebugged = false;
  /// Bitcode for the calls that a program leaves open, in the order of linking.
  std::vector<std::filesystem::path> libraries = {};
  /// Gets what kernels print, with stdout or stderr.
  std::function<void(std::FILE *, std::string_view)> print = [](std::FILE *stream, std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stream);
    std::fflush(stream);
  };

  [[nodiscard]] bool hidesDeviceMemory() const { return report && !isDebugged; }
};

} // namespace libspirv::simulator
