#pragma once

#include "runtime/simulator/Separation.h"
#include "runtime/simulator/models/Model.h"

namespace libspirv::simulator {

/// Held while anything is compiled or run: a process has one set of signal handlers, and one of decoded instructions.
std::mutex &simulatorLock();

/// What all the programs of one device share.
struct Simulation {
  Machine &machine;
  Driver &driver;
  const Options &options;
  /// Null without Options::report.
  Separation *separation;
};

std::unique_ptr<device::Program> createJitProgram(const Simulation &simulation, device::Bytes bitcode,
                                                  device::Loading loading);

} // namespace libspirv::simulator
