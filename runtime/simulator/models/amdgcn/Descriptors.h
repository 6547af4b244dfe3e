// The image and sampler descriptors of AMD's ISA manuals, and the object in which HIP keeps the two.

#pragma once

#include "runtime/simulator/images/HostImage.h"

namespace libspirv::simulator::amdgcn {

/// Where the image's address would be, the first two words hold `key`. Format and tiling are left out.
ImageObject describe(const ImageView &view, uint64_t key);

device::Sampler decodeSampler(const std::array<uint32_t, 4> &words, unsigned dimensions);

} // namespace libspirv::simulator::amdgcn
