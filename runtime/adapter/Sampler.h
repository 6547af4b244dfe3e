#pragma once

#include "runtime/adapter/Platform.h"

struct ur_sampler_handle_t_ : libspirv::adapter::Object {
  /// What a kernel takes for it, packed as DPC++'s CUDA and HIP adapters pack it.
  [[nodiscard]] uint32_t argument() const {
    return description.normalizedCoords | description.filterMode << 1 | description.addressingMode << 2;
  }

  std::shared_ptr<ur_context_handle_t_> context;
  ur_sampler_desc_t description;
};

namespace libspirv::adapter {

/// Of a bindless image.
Sampler samplerOf(const Gpu &gpu, const ur_sampler_desc_t &description, bool hasNormalizedChannels);

} // namespace libspirv::adapter
