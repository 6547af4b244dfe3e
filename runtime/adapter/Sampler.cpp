#include "runtime/adapter/Sampler.h"

using namespace libspirv::adapter;

namespace {

/// Without normalised coordinates the hardware cannot repeat or mirror, and clamps instead.
Sampler::Addressing addressingOf(ur_sampler_addressing_mode_t mode, bool isNormalized) {
  using enum Sampler::Addressing;
  if (mode == UR_SAMPLER_ADDRESSING_MODE_NONE)
    throw Unsupported("addressing_mode::none is not supported by CUDA or HIP, on any axis: use clamp_to_edge");
  return mode == UR_SAMPLER_ADDRESSING_MODE_CLAMP                             ? Border
         : mode == UR_SAMPLER_ADDRESSING_MODE_REPEAT && isNormalized          ? Repeat
         : mode == UR_SAMPLER_ADDRESSING_MODE_MIRRORED_REPEAT && isNormalized ? Mirror
                                                                              : ClampToEdge;
}

} // namespace

Sampler libspirv::adapter::samplerOf(const Gpu &gpu, const ur_sampler_desc_t &description, bool hasNormalizedChannels) {
  Sampler sampler{.addressing = addressingOf(description.addressingMode, description.normalizedCoords),
                  .normalizedCoordinates = description.normalizedCoords,
                  .linear = description.filterMode == UR_SAMPLER_FILTER_MODE_LINEAR,
                  .normalizedChannels = hasNormalizedChannels};
  if (const auto *axes =
          extensionOf<ur_exp_sampler_addr_modes_t>(description, UR_STRUCTURE_TYPE_EXP_SAMPLER_ADDR_MODES))
    for (size_t axis = 0; axis < sampler.addressing.size(); ++axis)
      sampler.addressing[axis] = addressingOf(axes->addrModes[axis], description.normalizedCoords);
  if (const auto *mipmap =
          extensionOf<ur_exp_sampler_mip_properties_t>(description, UR_STRUCTURE_TYPE_EXP_SAMPLER_MIP_PROPERTIES)) {
    sampler.linearBetweenLevels = mipmap->mipFilterMode == UR_SAMPLER_FILTER_MODE_LINEAR;
    sampler.lowestLevel = mipmap->minMipmapLevelClamp;
    sampler.highestLevel = mipmap->maxMipmapLevelClamp;
    if (!gpu.isNvidia() && mipmap->maxAnisotropy >= 1)
      throw Unsupported("anisotropic filters are not supported by HIP: give the sampler a max_anisotropy of 0");
    sampler.anisotropy = unsigned(std::clamp(mipmap->maxAnisotropy, 1.F, 16.F));
  }
  if (const auto *cube = extensionOf<ur_exp_sampler_cubemap_properties_t>(
          description, UR_STRUCTURE_TYPE_EXP_SAMPLER_CUBEMAP_PROPERTIES))
    sampler.seamless = cube->cubemapFilterMode == UR_EXP_SAMPLER_CUBEMAP_FILTER_MODE_SEAMLESS;
  return sampler;
}

ur_result_t urSamplerCreate(ur_context_handle_t context, const ur_sampler_desc_t *description,
                            ur_sampler_handle_t *sampler) {
  return deliver(sampler, new ur_sampler_handle_t_{{}, share(context), *description});
}

ur_result_t urSamplerRetain(ur_sampler_handle_t sampler) { return retain(sampler); }
ur_result_t urSamplerRelease(ur_sampler_handle_t sampler) { return release(sampler); }

ur_result_t urSamplerGetInfo(ur_sampler_handle_t sampler, ur_sampler_info_t name, size_t capacity, void *value,
                             size_t *size) {
  return Reply{capacity, value, size}(name, {{UR_SAMPLER_INFO_REFERENCE_COUNT, sampler->references},
                                             {UR_SAMPLER_INFO_CONTEXT, sampler->context.get()},
                                             {UR_SAMPLER_INFO_NORMALIZED_COORDS, sampler->description.normalizedCoords},
                                             {UR_SAMPLER_INFO_ADDRESSING_MODE, sampler->description.addressingMode},
                                             {UR_SAMPLER_INFO_FILTER_MODE, sampler->description.filterMode}});
}
