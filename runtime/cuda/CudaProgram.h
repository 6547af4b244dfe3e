#pragma once

#include "runtime/device/Device.h"

namespace libspirv::device::cuda {

/// `code` is PTX, a cubin or a fatbin.
std::unique_ptr<Program> loadProgram(Bytes code, unsigned computeUnits);

} // namespace libspirv::device::cuda
