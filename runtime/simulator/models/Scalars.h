// Types and operators, by the names that both vendors' instructions give them.

#pragma once

#include "runtime/device/Types.h"

#include <functional>
#include <string>

namespace libspirv::simulator {

/// From a type such as "s32" or "f16". The untyped "b32" is unsigned.
device::Scalar scalarOf(const std::string &type);

/// The .op of atom and redux.
using Operation = std::function<uint64_t(uint64_t, uint64_t)>;
Operation operationOf(const std::string &name, device::Scalar type);

} // namespace libspirv::simulator
