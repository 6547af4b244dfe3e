// A mistake that a check has found. libspirv-run shares this file and Filter.h with the simulator.

#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace libspirv::simulator {

enum class Mistake {
  Race,
  Outside,
  AfterFree,
  Barrier,
  Collective,
  Uninitialized,
  Shuffle,
  Misaligned,
  HostMemory,
  DeviceMemory,
  MissingWait,
  MissingDependency,
  EarlyFree
};

constexpr std::array<std::string_view, size_t(Mistake::EarlyFree) + 1> MistakeNames{
    "race",       "outside",     "after free",    "barrier",      "collective",         "uninitialized", "shuffle",
    "misaligned", "host memory", "device memory", "missing wait", "missing dependency", "early free"};

struct Note {
  std::string text;
  /// FILE:LINE, if it is known.
  std::string location = {};
};

struct Description {
  std::string summary;
  std::vector<Note> notes;
};

struct Finding {
  Mistake mistake;
  /// Its symbol, or nothing if no kernel has a part in it.
  std::string kernel;
  Description description;

  [[nodiscard]] std::string kind() const { return std::string(MistakeNames[size_t(mistake)]); }
  [[nodiscard]] std::string text() const;
  /// An object, on one line.
  [[nodiscard]] std::string json() const;
};

} // namespace libspirv::simulator
