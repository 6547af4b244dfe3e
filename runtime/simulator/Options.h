#pragma once

#include "runtime/simulator/scheduler/Settings.h"

#include <filesystem>
#include <vector>

namespace libspirv::simulator {

class CommandChecks;
class Definedness;
class Observation;
struct Finding;

struct Options : Settings {
  /// Is told what the kernels do that are loaded while it is set.
  Observation *observation = nullptr;
  /// If set, the host cannot reach device memory nor a kernel the host's, and this is told of an attempt.
  std::function<void(const Finding &)> report = {};
  /// The two checks that need more than the observation's events. Checks::attachTo sets them.
  Definedness *definedness = nullptr;
  CommandChecks *commands = nullptr;
  /// Bitcode for the calls that a program leaves open, in the order of linking.
  std::vector<std::filesystem::path> libraries = {};
};

} // namespace libspirv::simulator
