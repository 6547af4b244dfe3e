#pragma once

#include "utils/check/DeviceCode.h"

namespace libspirv::check {

/// Whether this LLVM has an intrinsic of that name.
bool isCurrentIntrinsic(const Call &call);

/// Whether the call has a type that this current intrinsic can have.
bool fitsIntrinsic(const Call &call);

/// What LLVM's upgrader makes of the call, such as "llvm.fabs.f32" or "the instruction atomicrmw". Empty if nothing.
std::string replacementOf(const Call &call);

} // namespace libspirv::check
