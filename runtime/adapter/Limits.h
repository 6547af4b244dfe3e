// The limits that the device's queries report and the other functions hold programs to. They are those of the CUDA C++
// Programming Guide's "Compute Capabilities", and those that ROCm reports.

#pragma once

#include "runtime/adapter/Platform.h"

namespace libspirv::adapter {

using Size3 = std::array<size_t, 3>;

inline Size3 maxGroupExtents(const Gpu &gpu) {
  return {MaxGroupSize, MaxGroupSize, gpu.isNvidia() ? 64 : MaxGroupSize};
}
constexpr Size3 MaxGroups = {0x7FFF'FFFF, 0xFFFF, 0xFFFF};

/// That of DPC++'s adapters, which is below the drivers'.
constexpr size_t MaxArgumentBytes = 4000;

/// Of the first texel of an image in USM, and so of every allocation.
inline size_t textureAlignment(const Gpu &gpu) { return gpu.isNvidia() ? 512 : 256; }

struct ImageLimits {
  size_t line, plane, volume, layers;
  /// Of images in USM.
  size_t linearLine, linearWidth, linearHeight, pitch;
  uint32_t pitchAlignment;
};

inline ImageLimits imageLimits(const Gpu &gpu) {
  return gpu.isNvidia() ? ImageLimits{32768, 32768, 16384, 2048, 1 << 28, 131072, 65000, 2097120, 32}
                        : ImageLimits{16384, 16384, 8192, 8192, 1 << 27, 16383, 16383, 262144, 256};
}

/// AMD's hardware has mipmaps, cubemaps and an addressing mode for each axis, but HIP on Linux makes none of them.
inline bool hasAllImages(const Properties &device) {
  return device.gpu.hasImages() && (device.gpu.isNvidia() || device.isSimulated);
}

/// gfx90a has no instructions that choose a level, or that gather.
inline bool hasMipmaps(const Properties &device) { return hasAllImages(device) && device.gpu.processor != "gfx90a"; }

} // namespace libspirv::adapter
