// Samples bindless mipmaps by level and by gradient, and uses their levels as images of their own.
// REQUIRES: adapter, nvidia, amd, stand-in
// RUN: %{sycl sm_90 gfx1100} %s -o %t
// RUN: libspirv-run --check --gpu=sm_90 %t && libspirv-run --check --gpu=gfx1100 %t
// RUN: %{on sm_90} %t
// RUN: %{sycl-intel sm_90} %s -o %t && libspirv-run %t

#include "Inputs/images.h"

namespace {

enum class By { Level, Gradient };

struct Lookup {
  sycl::float3 point, dx, dy;
  /// Given to the device, or else the one that the gradients imply.
  float level;
};
using Lookups = std::vector<Lookup>;

template <typename Texel, typename Hint = Texel>
Colors read(sycl::queue &queue, Texture texture, By by, int dimensions, const Lookups &lookups) {
  return colorsOf(onDevice(queue, lookups, [=](const Lookup &at) {
    return byDimensions(dimensions, [&](auto cut) {
      return by == By::Level ? syclexp::sample_mipmap<Texel, Hint>(texture, cut(at.point), at.level)
                             : syclexp::sample_mipmap<Texel, Hint>(texture, cut(at.point), cut(at.dx), cut(at.dy));
    });
  }));
}

/// An instance of `read`.
using Reader = Colors(sycl::queue &, Texture, By, int, const Lookups &);

/// Each level has texels of its own, and is no average of the one before.
struct Mipmap {
  static constexpr unsigned levelCount = 4;

  Descriptor descriptor;
  syclexp::image_mem memory;
  std::vector<HostImage> levels;

  /// The height reaches 1 before the last level, and the depth is halved from an odd number.
  Mipmap(sycl::queue &queue, int dimensions, unsigned channels, ChannelType type)
      : descriptor(sycl::range<3>(16, dimensions > 1 ? 4 : 0, dimensions > 2 ? 6 : 0), channels, type,
                   syclexp::image_type::mipmap, levelCount),
        memory(descriptor, queue) {
    for (unsigned level = 0; level < levelCount; ++level) {
      const HostImage &image = levels.emplace_back(descriptor.get_mip_level_desc(level), level);
      queue.ext_oneapi_copy(image.bytes.data(), memory.get_mip_level_mem_handle(level), image.descriptor)
          .wait_and_throw();
    }
  }

  Color sample(const Sampler &sampler, const Lookup &at) const {
    const float asked = std::clamp(at.level, sampler.min_mipmap_level_clamp, sampler.max_mipmap_level_clamp);
    const float level = std::min(asked, levelCount - 1.0f);
    if (sampler.mipmap_filtering == Filter::nearest)
      return sampled(levels[std::lround(level)], sampler, at.point);
    return mix(sampled(levels[size_t(std::floor(level))], sampler, at.point),
               sampled(levels[size_t(std::ceil(level))], sampler, at.point), level - std::floor(level));
  }
};

/// The upper clamp may be the number of levels, which is one more than the last.
Sampler mipSampler(Filter inLevel, Filter betweenLevels, Addressing mode = Addressing::repeat, float lowest = 0,
                   float highest = Mipmap::levelCount, float anisotropy = 0) {
  return {mode, Coordinates::normalized, inLevel, betweenLevels, lowest, highest, anisotropy};
}

/// No level is half way between two, where the nearest is not defined.
Lookups levelLookups(const Descriptor &image, const Sampler &sampler) {
  constexpr float levels[] = {-1, 0, 0.25f, 0.75f, 1, 1.375f, 2, 2.625f, 3, 3.25f, 9};
  Lookups lookups;
  for (const sycl::float3 point : scatteredPoints(image, sampler, Reach::Outside))
    lookups.push_back({point, {}, {}, levels[lookups.size() % std::size(levels)]});
  return lookups;
}

/// The level is log2 of the longer gradient in texels. Hardware only estimates lengths and logarithms, so each
/// gradient lies along an axis and is a power of two long. The longer takes every axis, sign and place in turn.
Lookups gradientLookups(const Descriptor &image, const Sampler &sampler) {
  const int dimensions = dimensionsOf(image);
  const auto along = [&](int axis, float texels) {
    sycl::float3 gradient(0.0f);
    gradient[axis] = texels / extentOf(image)[axis];
    return gradient;
  };
  Lookups lookups;
  for (const sycl::float3 point : scatteredPoints(image, sampler, Reach::Outside)) {
    const int i = lookups.size(), level = i % 7 - 1, axis = i % dimensions;
    const float length = std::ldexp(i & 2 ? -1.0f : 1.0f, level);
    const sycl::float3 longer = along(axis, length), shorter = along((axis + 1) % dimensions, length / 2);
    lookups.push_back({point, i & 4 ? longer : shorter, i & 4 ? shorter : longer, float(level)});
  }
  return lookups;
}

/// The middle of each texel of a level, where every filter gives that texel. The gradients are zero.
Lookups centreLookups(const Mipmap &mipmap, unsigned level) {
  const sycl::range<3> extent = extentOf(mipmap.levels[level].descriptor);
  Lookups lookups;
  for (sycl::float3 point : wholePoints(mipmap.levels[level].descriptor)) {
    for (int axis = 0; axis < dimensionsOf(mipmap.descriptor); ++axis)
      point[axis] = (point[axis] + 0.5f) / extent[axis];
    lookups.push_back({point, sycl::float3(0.0f), sycl::float3(0.0f), float(level)});
  }
  return lookups;
}

void checkLookups(sycl::queue &queue, Reader reader, const Mipmap &mipmap, const Sampler &sampler, By by,
                  const Lookups &lookups) {
  const Descriptor &image = mipmap.descriptor;
  const Scoped texture(queue, syclexp::create_image(mipmap.memory.get_handle(), sampler, image, queue));
  const Colors actual = reader(queue, texture.handle, by, dimensionsOf(image), lookups);
  const bool blendsLevels = sampler.mipmap_filtering == Filter::linear;
  const std::string what = nameOf(sampler) + (blendsLevels ? ", blending" : ", nearest of") + " levels " +
                           std::to_string(sampler.min_mipmap_level_clamp) + " to " +
                           std::to_string(sampler.max_mipmap_level_clamp) +
                           (by == By::Level ? ", level " : ", gradients of level ");
  for (size_t i = 0; i < lookups.size(); ++i)
    checkColor(what + std::to_string(lookups[i].level) + " at " + nameOf(lookups[i].point), image, actual[i],
               mipmap.sample(sampler, lookups[i]), toleranceOf(image, weightsOf(image, sampler) + blendsLevels));
}

void checkSampler(sycl::queue &queue, Reader reader, const Mipmap &mipmap, const Sampler &sampler) {
  checkLookups(queue, reader, mipmap, sampler, By::Level, levelLookups(mipmap.descriptor, sampler));
  checkLookups(queue, reader, mipmap, sampler, By::Gradient, gradientLookups(mipmap.descriptor, sampler));
}

void checkFormat(sycl::queue &queue, Reader reader, unsigned channels, ChannelType type) {
  for (const int dimensions : {1, 2, 3}) {
    const Mipmap mipmap(queue, dimensions, channels, type);
    checkSampler(queue, reader, mipmap, mipSampler(Filter::nearest, Filter::nearest));
    if (!channelOf(mipmap.descriptor).isInteger())
      checkSampler(queue, reader, mipmap, mipSampler(Filter::linear, Filter::linear));
  }
}

void checkFormats(sycl::queue &queue) {
  checkFormat(queue, read<sycl::vec<int8_t, 4>>, 4, ChannelType::signed_int8);
  checkFormat(queue, read<sycl::short2>, 2, ChannelType::signed_int16);
  checkFormat(queue, read<int32_t>, 1, ChannelType::signed_int32);
  checkFormat(queue, read<uint8_t>, 1, ChannelType::unsigned_int8);
  checkFormat(queue, read<sycl::ushort4>, 4, ChannelType::unsigned_int16);
  checkFormat(queue, read<sycl::uint2>, 2, ChannelType::unsigned_int32);
#ifndef INTEL_LIBRARY // It cannot sample a line of halves by gradients.
  checkFormat(queue, read<sycl::half4>, 4, ChannelType::fp16);
#endif
  checkFormat(queue, read<float>, 1, ChannelType::fp32);
  checkFormat(queue, read<Rgba<float>, sycl::float4>, 4, ChannelType::fp32);
  checkFormat(queue, read<Rgba<float>, sycl::float4>, 4, ChannelType::unorm_int8);
}

void checkFiltersAndAddressing(sycl::queue &queue, const Mipmap &mipmap) {
  checkSampler(queue, read<float>, mipmap, mipSampler(Filter::linear, Filter::nearest, Addressing::mirrored_repeat));
  checkSampler(queue, read<float>, mipmap, mipSampler(Filter::nearest, Filter::linear, Addressing::clamp_to_edge));
  checkSampler(queue, read<float>, mipmap, mipSampler(Filter::linear, Filter::linear, Addressing::clamp));
}

void checkLevelClamps(sycl::queue &queue, const Mipmap &mipmap) {
  // The first is what a sampler has by default.
  constexpr std::pair<float, float> clamps[] = {{0, 0}, {1, 2}, {2, 2}, {0.75f, 2.25f}};
  for (const auto &[lowest, highest] : clamps)
    for (const Filter filter : {Filter::nearest, Filter::linear})
      checkSampler(queue, read<float>, mipmap,
                   mipSampler(Filter::nearest, filter, Addressing::repeat, lowest, highest));
}

/// The taps of an anisotropic filter are the vendor's choice, except where there is no footprint to spread them over.
void checkAnisotropy(sycl::queue &queue, const Mipmap &mipmap) {
  const Sampler sampler = mipSampler(Filter::nearest, Filter::nearest, Addressing::repeat, 0, Mipmap::levelCount, 8);
  checkLookups(queue, read<float>, mipmap, sampler, By::Gradient, centreLookups(mipmap, 0));
  checkLookups(queue, read<float>, mipmap, sampler, By::Level, centreLookups(mipmap, 1));
}

/// A footprint of four texels by one takes level 2, or by EXT_texture_filter_anisotropic four taps of level 0. Each level
/// is plain, but for a stripe across the footprint in level 0. Any taps that are spread evenly give a quarter of that.
void checkLongFootprint(sycl::queue &queue) {
  const Descriptor image(sycl::range<2>(8, 8), 1, ChannelType::fp32, syclexp::image_type::mipmap, 3);
  syclexp::image_mem memory(image, queue);
  for (unsigned level = 0; level < image.num_levels; ++level) {
    std::vector<float> texels(64, 100.f * level);
    for (int y = 0; y < 8 && level == 0; ++y)
      texels[8 * y + 5] = 8;
    queue.ext_oneapi_copy(texels.data(), memory.get_mip_level_mem_handle(level), image.get_mip_level_desc(level))
        .wait_and_throw();
  }
  const sycl::float3 centre(0.5f, 0.5f, 0.f), along(0.5f, 0.f, 0.f), across(0.f, 0.125f, 0.f);
  for (const auto &[anisotropy, expected] : {std::pair(1, 200), {2, 100}, {4, 2}, {16, 2}}) {
    const Sampler sampler = mipSampler(Filter::nearest, Filter::nearest, Addressing::repeat, 0, 3, anisotropy);
    const Scoped texture(queue, syclexp::create_image(memory.get_handle(), sampler, image, queue));
    for (const Color &color :
         read<float>(queue, texture.handle, By::Gradient, 2, {{centre, along, across, 0}, {centre, across, along, 0}}))
      check::equal("a long footprint with an anisotropy of " + std::to_string(anisotropy), color[0], expected);
  }
}

void checkLevelAsTexture(sycl::queue &queue, const Mipmap &mipmap, unsigned level) {
  const HostImage &image = mipmap.levels[level];
  const Sampler sampler(Addressing::mirrored_repeat, Coordinates::normalized, Filter::linear);
  const Scoped texture(
      queue, syclexp::create_image(mipmap.memory.get_mip_level_mem_handle(level), sampler, image.descriptor, queue));
  const Points points = scatteredPoints(image.descriptor, sampler, Reach::Outside);
  const auto sample = [handle = texture.handle, dimensions = dimensionsOf(image.descriptor)](sycl::float3 point) {
    return byDimensions(dimensions, [&](auto cut) { return syclexp::sample_image<float>(handle, cut(point)); });
  };
  checkSamples("level " + std::to_string(level), image, sampler, points, colorsOf(onDevice(queue, points, sample)));
}

/// Fetches the level's texels and replaces them, on the device and on the host.
void checkLevelAsSurface(sycl::queue &queue, Mipmap &mipmap, unsigned level) {
  HostImage &image = mipmap.levels[level];
  const HostImage replacement(image.descriptor, Mipmap::levelCount + level);
  const syclexp::image_mem_handle memory = syclexp::get_mip_level_mem_handle(mipmap.memory.get_handle(), level, queue);
  const Scoped surface(queue, syclexp::create_image(memory, image.descriptor, queue));
  struct Job {
    sycl::int3 index;
    float texel;
  };
  std::vector<Job> jobs;
  for (const sycl::int3 index : indicesIn(extentOf(image.descriptor)))
    jobs.push_back({index, float(replacement.at(index)[0])});
  const auto exchange = [handle = surface.handle, dimensions = dimensionsOf(image.descriptor)](const Job &job) {
    return byDimensions(dimensions, [&](auto cut) {
      const float old = syclexp::fetch_image<float>(handle, cut(job.index));
      syclexp::write_image(handle, cut(job.index), job.texel);
      return old;
    });
  };
  checkBytes("a fetch from level " + std::to_string(level), onDevice(queue, jobs, exchange).data(), image);
  image = replacement;
}

void checkLevelsAsImages(sycl::queue &queue, Mipmap &mipmap) {
  for (unsigned level = 0; level < Mipmap::levelCount; ++level) {
    checkLevelAsTexture(queue, mipmap, level);
    checkLevelAsSurface(queue, mipmap, level);
  }
  // What was written is in the mipmap itself, and each write stayed in its level.
  for (unsigned level = 0; level < Mipmap::levelCount; ++level) {
    const HostImage &image = mipmap.levels[level];
    checkBytes("a copy from level " + std::to_string(level),
               downloaded(queue, mipmap.memory.get_mip_level_mem_handle(level), image.descriptor).data(), image);
  }
  checkSampler(queue, read<float>, mipmap, mipSampler(Filter::nearest, Filter::nearest));
}

} // namespace

int main() {
  sycl::queue queue;
  checkFormats(queue);
  if (isCuda(queue))
    checkLongFootprint(queue);
  for (const int dimensions : {1, 2, 3}) {
    Mipmap mipmap(queue, dimensions, 1, ChannelType::fp32);
    checkFiltersAndAddressing(queue, mipmap);
    checkLevelClamps(queue, mipmap);
    if (isCuda(queue))
      checkAnisotropy(queue, mipmap);
    checkLevelsAsImages(queue, mipmap);
  }
  return check::finish();
}
