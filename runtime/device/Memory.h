#pragma once

#include "runtime/device/Types.h"

#include <cstring>
#include <functional>
#include <memory>

namespace libspirv::device {

class Image;

enum class MemoryKind { Device, Host, Shared };

struct Whereabouts {
  MemoryKind kind;
  /// Its native handle.
  int device;
};

constexpr size_t MemoryAlignment = 256;

/// Of all kinds there is one address space. The host may touch only what is not of the kind Device.
using Allocation = std::unique_ptr<std::byte, std::function<void(std::byte *)>>;

/// One end of a copy: rows in any memory, or the texels of an image from `origin` on.
struct Place {
  Place(const void *address, size_t rowPitch = 0, size_t slicePitch = 0)
      : address(static_cast<std::byte *>(const_cast<void *>(address))), rowPitch(rowPitch), slicePitch(slicePitch) {}
  Place(Image &image, Dim3 origin = {0, 0, 0}) : image(&image), origin(origin) {}

  std::byte *address = nullptr;
  size_t rowPitch = 0, slicePitch = 0;
  Image *image = nullptr;
  Dim3 origin = {0, 0, 0};
};

struct Extent {
  size_t bytes, rows = 1, slices = 1;
};

/// From the first byte of one end of a copy to behind its last.
inline size_t spanOf(const Place &place, Extent extent) {
  return (extent.slices - 1) * place.slicePitch + (extent.rows - 1) * place.rowPitch + extent.bytes;
}

/// For memory that the host can reach.
inline void copyOnHost(const Place &to, const Place &from, Extent extent) {
  for (size_t slice = 0; slice < extent.slices && extent.bytes != 0; ++slice)
    for (size_t row = 0; row < extent.rows; ++row)
      std::memmove(to.address + slice * to.slicePitch + row * to.rowPitch,
                   from.address + slice * from.slicePitch + row * from.rowPitch, extent.bytes);
}

} // namespace libspirv::device
