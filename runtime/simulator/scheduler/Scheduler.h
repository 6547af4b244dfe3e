#pragma once

#include "runtime/simulator/scheduler/Lane.h"

namespace libspirv::simulator {

/// Fewer than a real GPU has, since each resident work-item needs a stack.
constexpr unsigned ComputeUnits = 4;

/// How many work-groups of that many work-items and bytes of local memory can be resident.
size_t residentGroups(const device::Gpu &gpu, size_t groupSize, size_t localBytes);

/// A kernel as host code, which runs one work-item. It takes an array of pointers to the kernel's arguments.
using Entry = void (*)(const void *const *arguments);

/// Runs every work-item of the launch, or throws a Fault.
void runDispatch(Dispatch &dispatch, Entry entry, const void *const *arguments);

} // namespace libspirv::simulator
