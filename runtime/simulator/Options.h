#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <string_view>
#include <vector>

namespace libspirv::simulator {

class Observation;

struct Options {
  /// Runs work-groups, waves and lanes from last to first, to expose code that depends on their order.
  bool reversed = false;
  /// Pushes the results of approximate instructions up (1) or down (-1) by their documented error.
  int bias = 0;
  /// The loop iterations after which resident work-groups are taken to hang. With zero, none are counted.
  int64_t patience = 0;
  /// Is told what the kernels do that are loaded while it is set.
  Observation *observation = nullptr;
  /// Bitcode for the calls that a program leaves open, in the order of linking.
  std::vector<std::filesystem::path> libraries = {};
  /// Gets what kernels print, with stdout or stderr.
  std::function<void(std::FILE *, std::string_view)> print = [](std::FILE *stream, std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stream);
    std::fflush(stream);
  };
};

} // namespace libspirv::simulator
