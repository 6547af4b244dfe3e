// Finds the models for a call. What has none becomes a model that fails, so only code that runs needs to be known.
// Decoded instructions are cached, so one thread at a time may call these.

#pragma once

#include "runtime/simulator/models/Model.h"

namespace libspirv::simulator {

/// A function whose model fails unless the work-groups are whole sub-groups.
constexpr const char *WholeSubGroupsCheck = "libspirv.whole.sub.groups";
/// A function of a word and an id. It returns the marker unless the sub-group has a work-item with that id.
constexpr const char *ShuffleSourceCheck = "libspirv.shuffle.source";

/// `operands` counts the scalars of the call's result and arguments.
Site decodeCall(const std::string &name, unsigned operands);

/// `assembly` is PTX, in which $N is operand N.
Site decodeAssembly(const std::string &assembly, unsigned operands);

} // namespace libspirv::simulator
