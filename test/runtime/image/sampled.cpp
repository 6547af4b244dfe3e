// Samples, fetches and gathers from sampled bindless images, in image memory and in USM, with every sampler.
// REQUIRES: adapter, nvidia, amd, stand-in
// RUN: %{sycl sm_90 gfx1100} %s -o %t
// RUN: libspirv-run --check --gpu=sm_90 %t && libspirv-run --check --gpu=gfx1100 %t
// RUN: %{on sm_90} %t && %{on gfx1100} %t
// RUN: not libspirv-run --gpu=sm_90 %t refused 2>&1 | grep "NVIDIA's texture unit cannot sample a 1D image in USM"
// RUN: %{sycl-intel sm_90} %s -o %t && libspirv-run %t

#include "Inputs/images.h"

namespace {

enum class Access { Sample, Fetch };

template <typename Texel, typename Hint = Texel>
Colors read(sycl::queue &queue, Texture texture, Access access, int dimensions, const Points &points) {
  return colorsOf(onDevice(queue, points, [=](sycl::float3 point) {
    return byDimensions(dimensions, [&](auto cut) {
      return access == Access::Sample ? syclexp::sample_image<Texel, Hint>(texture, cut(point))
                                      : syclexp::fetch_image<Texel, Hint>(texture, cut(indexOf(point)));
    });
  }));
}

/// An instance of `read`.
using Reader = Colors(sycl::queue &, Texture, Access, int, const Points &);

/// A fetch ignores the sampler, so programs give it ones like this, which SYCL does not allow for sampling.
const Sampler unnormalizedRepeat(Addressing::repeat, Coordinates::unnormalized, Filter::nearest);

void checkSampling(sycl::queue &queue, Reader reader, const Descriptor &descriptor, const Sampler &sampler,
                   Reach reach = Reach::Outside) {
  const HostImage image(descriptor);
  syclexp::image_mem memory = uploaded(queue, image);
  const Scoped texture(queue, syclexp::create_image(memory, sampler, descriptor, queue));
  const Points points = scatteredPoints(descriptor, sampler, reach);
  checkSamples("sampled", image, sampler, points,
               reader(queue, texture.handle, Access::Sample, dimensionsOf(descriptor), points));
}

void checkFetching(sycl::queue &queue, Reader reader, const Descriptor &descriptor) {
  const HostImage image(descriptor);
  syclexp::image_mem memory = uploaded(queue, image);
  const Scoped texture(queue, syclexp::create_image(memory, unnormalizedRepeat, descriptor, queue));
  const Points points = wholePoints(descriptor);
  checkFetches("fetched", image, points,
               reader(queue, texture.handle, Access::Fetch, dimensionsOf(descriptor), points));
}

// Formats.

/// NVIDIA's texture unit also filters integers, and rounds the result. AMD's filters no integers.
bool canFilter(const sycl::queue &queue, const Descriptor &image) {
  const Channel channel = channelOf(image);
  return !channel.isInteger() || (isCuda(queue) && dimensionsOf(image) < 3);
}

void checkFormat(sycl::queue &queue, Reader reader, unsigned channels, ChannelType type) {
  for (const int dimensions : {1, 2, 3}) {
    const Descriptor image = plainImage(dimensions, channels, type);
    // CUDA fetches from a line only in linear memory.
    if (dimensions > 1 || !isCuda(queue))
      checkFetching(queue, reader, image);
    // Intel's library samples a volume of half4 as a line.
    if (isIntelLibrary && dimensions == 3 && reader == read<sycl::half4>)
      continue;
    checkSampling(queue, reader, image, {Addressing::repeat, Coordinates::normalized, Filter::nearest});
    if (canFilter(queue, image))
      checkSampling(queue, reader, image, {Addressing::clamp_to_edge, Coordinates::unnormalized, Filter::linear});
  }
}

template <typename T> void checkChannelType(sycl::queue &queue, ChannelType type) {
  checkFormat(queue, read<T>, 1, type);
  // With Intel's library the back end fails on these.
  if constexpr (!isIntelLibrary || sizeof(T) > 1)
    checkFormat(queue, read<sycl::vec<T, 2>>, 2, type);
  checkFormat(queue, read<sycl::vec<T, 4>>, 4, type);
}

void checkChannelTypes(sycl::queue &queue) {
  checkChannelType<int8_t>(queue, ChannelType::signed_int8);
  checkChannelType<int16_t>(queue, ChannelType::signed_int16);
  checkChannelType<int32_t>(queue, ChannelType::signed_int32);
  checkChannelType<uint8_t>(queue, ChannelType::unsigned_int8);
  checkChannelType<uint16_t>(queue, ChannelType::unsigned_int16);
  checkChannelType<uint32_t>(queue, ChannelType::unsigned_int32);
  checkChannelType<sycl::half>(queue, ChannelType::fp16);
  checkChannelType<float>(queue, ChannelType::fp32);
  for (const ChannelType type :
       {ChannelType::unorm_int8, ChannelType::unorm_int16, ChannelType::snorm_int8, ChannelType::snorm_int16}) {
    checkChannelType<float>(queue, type);
    checkChannelType<sycl::half>(queue, type);
  }
  checkFormat(queue, read<Rgba<float>, sycl::float4>, 4, ChannelType::fp32);
  checkFormat(queue, read<Rgba<int16_t>, sycl::short4>, 4, ChannelType::signed_int16);
}

/// As DPC++'s end-to-end tests have it: to the nearest, but downwards with 32 bits.
void checkRoundingOfIntegers(sycl::queue &queue) {
  const auto between = [&](auto first, decltype(first) second, ChannelType type) {
    const Descriptor descriptor(sycl::range<1>(2), 1, type);
    const std::array texels{first, second};
    syclexp::image_mem memory(descriptor, queue);
    queue.ext_oneapi_copy(texels.data(), memory.get_handle(), descriptor).wait_and_throw();
    const Sampler sampler(Addressing::clamp_to_edge, Coordinates::unnormalized, Filter::linear);
    const Scoped texture(queue, syclexp::create_image(memory, sampler, descriptor, queue));
    return read<decltype(first)>(queue, texture.handle, Access::Sample, 1, {sycl::float3(0.75f)})[0][0];
  };
  check::equal("0.75 from 16 bits", between(int16_t{0}, 3, ChannelType::signed_int16), 1);
  check::equal("0.75 from 32 bits", between(uint32_t{0}, 3, ChannelType::unsigned_int32), 0);
  check::equal("-0.25 from 32 bits", between(int32_t{0}, -1, ChannelType::signed_int32), -1);
}

// Samplers.

constexpr Addressing modes[] = {Addressing::clamp_to_edge, Addressing::clamp, Addressing::repeat,
                                Addressing::mirrored_repeat};

void checkAddressing(sycl::queue &queue, const Descriptor &image, Filter filter) {
  for (const Addressing mode : modes) {
    checkSampling(queue, read<sycl::float4>, image, {mode, Coordinates::normalized, filter});
    // Repeating is defined only for normalised coordinates, but does no harm where no tap is outside.
    const bool repeats = mode == Addressing::repeat || mode == Addressing::mirrored_repeat;
    checkSampling(queue, read<sycl::float4>, image, {mode, Coordinates::unnormalized, filter},
                  repeats ? Reach::BetweenCentres : Reach::Outside);
  }
}

void checkAddressingPerAxis(sycl::queue &queue, const Descriptor &image, Filter filter) {
  for (int first = 0; first < 4; ++first) {
    Addressing perAxis[] = {modes[first], modes[(first + 1) % 4], modes[(first + 2) % 4]};
    checkSampling(queue, read<sycl::float4>, image, {perAxis, Coordinates::normalized, filter});
  }
}

void checkSamplers(sycl::queue &queue) {
  for (const int dimensions : {1, 2, 3})
    for (const Filter filter : {Filter::nearest, Filter::linear}) {
      checkAddressing(queue, plainImage(dimensions, 4, ChannelType::fp32), filter);
      if (queue.get_device().has(sycl::aspect::ext_oneapi_unique_addressing_per_dim))
        checkAddressingPerAxis(queue, plainImage(dimensions, 4, ChannelType::fp32), filter);
    }
}

// Images in USM.

void copyRows(sycl::queue &queue, const HostImage &image, void *memory, size_t pitch) {
  const size_t rowBytes = image.descriptor.width * texelBytes(image.descriptor);
  for (size_t y = 0; y < extentOf(image.descriptor)[1]; ++y)
    queue.memcpy(static_cast<char *>(memory) + y * pitch, &image.bytes[y * rowBytes], rowBytes);
  queue.wait_and_throw();
}

/// The hardware neither filters nor wraps such a line, so the library has to.
void checkSampledLine(sycl::queue &queue, Reader reader, const HostImage &image, void *memory, Filter filter) {
  for (const Coordinates coordinates : {Coordinates::normalized, Coordinates::unnormalized})
    for (const Addressing mode : modes) {
      const bool repeats = mode == Addressing::repeat || mode == Addressing::mirrored_repeat;
      if (repeats && coordinates == Coordinates::unnormalized)
        continue;
      const Sampler sampler(mode, coordinates, filter);
      const Scoped texture(queue, syclexp::create_image(memory, 0, sampler, image.descriptor, queue));
      const Points points = scatteredPoints(image.descriptor, sampler, Reach::Outside);
      checkSamples("sampled from a line in USM", image, sampler, points,
                   reader(queue, texture.handle, Access::Sample, 1, points));
    }
}

/// The device lacks the aspect for this.
void sampleLineOnNvidia(sycl::queue &queue) {
  const Descriptor line = plainImage(1, 1, ChannelType::fp32);
  const Scoped texture(
      queue, syclexp::create_image(sycl::malloc_device<float>(line.width, queue), 0, unnormalizedRepeat, line, queue));
  check::throws("", [&] { read<float>(queue, texture.handle, Access::Sample, 1, {sycl::float3(1.f)}); });
}

void checkUsmImage(sycl::queue &queue, Reader reader, const Descriptor &descriptor, const std::string &where,
                   void *memory, size_t pitch) {
  const int dimensions = dimensionsOf(descriptor);
  const Filter filter = channelOf(descriptor).isInteger() ? Filter::nearest : Filter::linear;
  const Sampler sampler(Addressing::repeat, Coordinates::normalized, filter);
  const Scoped texture(queue, syclexp::create_image(memory, pitch, sampler, descriptor, queue));
  const Scoped toFetch(
      queue, syclexp::create_image(memory, pitch, dimensions == 1 ? sampler : unnormalizedRepeat, descriptor, queue));
  // Twice, since a handle must refer to the memory and not to a copy of it.
  for (const uint32_t seed : {1, 2}) {
    const HostImage image(descriptor, seed);
    copyRows(queue, image, memory, pitch);
    const Points indices = wholePoints(descriptor), points = scatteredPoints(descriptor, sampler, Reach::Outside);
    checkFetches("fetched from " + where, image, indices,
                 reader(queue, toFetch.handle, Access::Fetch, dimensions, indices));
    if (dimensions == 2)
      checkSamples("sampled from " + where, image, sampler, points,
                   reader(queue, texture.handle, Access::Sample, dimensions, points));
    else if (queue.get_device().has(sycl::aspect::ext_oneapi_bindless_images_sample_1d_usm))
      checkSampledLine(queue, reader, image, memory, seed == 1 ? filter : Filter::nearest);
  }
}

void checkUsm(sycl::queue &queue, Reader reader, unsigned channels, ChannelType type) {
  const Descriptor line = plainImage(1, channels, type), plane = plainImage(2, channels, type);
  const size_t alignment = queue.get_device().get_info<syclexp::info::device::image_row_pitch_align>();
  const size_t pitch = (plane.width * texelBytes(plane) + alignment - 1) / alignment * alignment;
  // CUDA wants more of a texture's address than of its pitch, and SYCL has no query for that.
  const size_t baseAlignment = std::max<size_t>(alignment, 512);
  const std::pair<sycl::usm::alloc, const char *> kinds[] = {{sycl::usm::alloc::device, "device USM"},
                                                             {sycl::usm::alloc::host, "host USM"},
                                                             {sycl::usm::alloc::shared, "shared USM"}};
  for (const auto &[kind, name] : kinds) {
    void *memory = sycl::aligned_alloc(baseAlignment, pitch * plane.height, queue, kind);
    checkUsmImage(queue, reader, line, name, memory, 0);
    checkUsmImage(queue, reader, plane, name, memory, pitch);
    sycl::free(memory, queue);
  }

  size_t chosenPitch = 0;
  void *memory = syclexp::pitched_alloc_device(&chosenPitch, plane, queue);
  checkUsmImage(queue, reader, plane, "pitched USM", memory, chosenPitch);
  sycl::free(memory, queue);
}

// Gathering.

/// One channel of the four texels that a linear filter would blend.
Color gathered(const HostImage &image, const Sampler &sampler, sycl::float3 point, unsigned channel) {
  const sycl::double3 position = inTexels(image.descriptor, sampler, point);
  const int x = int(std::floor(position[0] - 0.5)), y = int(std::floor(position[1] - 0.5));
  const auto tap = [&](int dx, int dy) { return addressed(image, sampler, {x + dx, y + dy, 0})[channel]; };
  return {tap(0, 1), tap(1, 1), tap(1, 0), tap(0, 0)};
}

template <typename Texel> void checkGather(sycl::queue &queue, ChannelType type) {
  const Descriptor descriptor(sycl::range<2>(6, 5), 4, type, syclexp::image_type::gather);
  const HostImage image(descriptor);
  syclexp::image_mem memory = uploaded(queue, image);
  // Nothing is blended, so a linear filter is allowed for any integers.
  for (const Sampler &sampler : {Sampler(Addressing::repeat, Coordinates::normalized, Filter::linear),
                                 Sampler(Addressing::clamp_to_edge, Coordinates::unnormalized, Filter::nearest)}) {
    const Scoped texture(queue, syclexp::create_image(memory, sampler, descriptor, queue));
    const Points points = scatteredPoints(descriptor, sampler, Reach::Outside);
    for (unsigned channel = 0; channel < 4; ++channel) {
      const Colors actual = colorsOf(onDevice(queue, points, [channel, handle = texture.handle](sycl::float3 point) {
        return syclexp::gather_image<Texel>(handle, sycl::float2(point[0], point[1]), channel);
      }));
      for (size_t i = 0; i < points.size(); ++i)
        checkColor("gathering " + std::to_string(channel) + " " + nameOf(sampler) + " at " + nameOf(points[i]),
                   descriptor, actual[i], gathered(image, sampler, points[i], channel), 0);
    }
  }
}

} // namespace

int main(int argc, char **) {
  sycl::queue queue;
  if (argc > 1) {
    sampleLineOnNvidia(queue);
    return 1;
  }
  checkChannelTypes(queue);
  checkSamplers(queue);
  if (isCuda(queue))
    checkRoundingOfIntegers(queue);

  check::equal("whether a line in USM can be sampled",
               queue.get_device().has(sycl::aspect::ext_oneapi_bindless_images_sample_1d_usm), !isCuda(queue));
  checkUsm(queue, read<float>, 1, ChannelType::fp32);
  checkUsm(queue, read<sycl::half2>, 2, ChannelType::fp16);
  checkUsm(queue, read<sycl::int4>, 4, ChannelType::signed_int32);
  checkUsm(queue, read<sycl::float4>, 4, ChannelType::unorm_int8);

  checkGather<sycl::float4>(queue, ChannelType::fp32);
  checkGather<sycl::int4>(queue, ChannelType::signed_int32);
  checkGather<sycl::uint4>(queue, ChannelType::unsigned_int32);
  return check::finish();
}
