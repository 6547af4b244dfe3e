#pragma once

#include "runtime/adapter/Object.h"

namespace libspirv::adapter {

/// The one thing in which the adapters for CUDA and for HIP differ. Vendor.cpp is compiled for each.
extern const Gpu::Vendor TheVendor;

/// As DPC++ names the target of that vendor's machine code.
inline std::string_view ownTarget() {
  return TheVendor == Gpu::Vendor::Nvidia ? UR_DEVICE_BINARY_TARGET_NVPTX64 : UR_DEVICE_BINARY_TARGET_AMDGCN;
}

} // namespace libspirv::adapter
