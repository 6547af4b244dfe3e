// The simulator runs on its caller's thread. These two change what it must, and put that back.

#pragma once

#include "runtime/simulator/scheduler/Lane.h"

#include <cfenv>
#include <csignal>

namespace libspirv::simulator {

/// Rounds to nearest and keeps subnormals, which icpx's `main` does not.
class DefaultFloatingPoint {
public:
  DefaultFloatingPoint() {
    std::fegetenv(&saved);
    std::fesetenv(FE_DFL_ENV);
  }
  DefaultFloatingPoint(const DefaultFloatingPoint &) = delete;
  ~DefaultFloatingPoint() { std::fesetenv(&saved); }

private:
  std::fenv_t saved{};
};

struct HostFault {
  uint64_t address;
  bool writes;
  const void *instruction;
};

/// From now on `resolve` is asked about each fault, and the instruction runs again if it returns true. That is not so
/// outside launches while the program has a handler of its own.
void catchHostFaults(std::function<bool(const HostFault &)> resolve);
bool catchesHostFaults();

/// Makes a lane's bad address end its launch. A fault of any other code goes to the handler that the program had.
/// Handlers belong to the whole process, so there can be only one of these at a time.
class BadAddressCatcher {
public:
  explicit BadAddressCatcher(const Aperture &aperture);
  BadAddressCatcher(const BadAddressCatcher &) = delete;
  ~BadAddressCatcher();

private:
  stack_t programStack{};
  sigset_t programMask{};
};

} // namespace libspirv::simulator
