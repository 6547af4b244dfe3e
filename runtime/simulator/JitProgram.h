#pragma once

#include "runtime/simulator/models/Model.h"

namespace libspirv::simulator {

/// Held while anything is compiled or run: a process has one set of signal handlers, and one of decoded instructions.
std::mutex &simulatorLock();

std::unique_ptr<device::Program> createJitProgram(Machine &machine, Driver &driver, device::Bytes bitcode,
                                                  device::Loading loading);

} // namespace libspirv::simulator
