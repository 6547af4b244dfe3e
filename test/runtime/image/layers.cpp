// Fetches, writes and samples bindless image arrays and cubemaps.
// REQUIRES: adapter, nvidia, amd, stand-in
// RUN: %{sycl sm_90 gfx1100} %s -o %t
// RUN: libspirv-run --check --gpu=sm_90 %t && libspirv-run --check --gpu=gfx1100 %t
// RUN: %{on sm_90} %t && %{on gfx1100} %t
// RUN: %{sycl-intel sm_90} %s -o %t && libspirv-run %t

#include "Inputs/images.h"

namespace {

constexpr int faceCount = 6, faceSize = 4;

Descriptor arrayOf(int dimensions, unsigned channels, ChannelType type) {
  return {sycl::range<2>(6, dimensions > 1 ? 5 : 0), channels, type, syclexp::image_type::array, 1, 3};
}

/// HIP makes none.
bool hasCubemaps(const sycl::queue &queue) { return queue.get_device().has(sycl::aspect::ext_oneapi_cubemap); }

Descriptor cubemapOf(unsigned channels, ChannelType type) {
  return {sycl::range<2>(faceSize, faceSize), channels, type, syclexp::image_type::cubemap, 1, faceCount};
}

template <typename Texel, typename Hint> void checkUnsampled(sycl::queue &queue, const Descriptor &image) {
  const int dimensions = dimensionsOf(image);
  const bool isCubemap = image.type == syclexp::image_type::cubemap;
  const auto fetch = [=](Surface surface, sycl::int3 index) {
    if (isCubemap)
      return syclexp::fetch_cubemap<Texel, Hint>(surface, {index[0], index[1]}, index[2]);
    return byDimensions<2>(
        dimensions, [&](auto cut) { return syclexp::fetch_image_array<Texel, Hint>(surface, cut(index), index[2]); });
  };
  const auto write = [=](Surface surface, sycl::int3 index, Texel texel) {
    if (isCubemap)
      return syclexp::write_cubemap(surface, {index[0], index[1]}, index[2], texel);
    byDimensions<2>(dimensions, [&](auto cut) { syclexp::write_image_array(surface, cut(index), index[2], texel); });
  };
  checkSurface<Texel>(queue, image, fetch, write);
}

enum class Access { SampleLayer, FetchLayer, SampleCube };

template <typename Texel, typename Hint = Texel>
Colors read(sycl::queue &queue, Texture texture, Access access, int dimensions, const Points &points) {
  return colorsOf(onDevice(queue, points, [=](sycl::float3 point) {
    if (access == Access::SampleCube)
      return syclexp::sample_cubemap<Texel, Hint>(texture, point);
    const sycl::int3 index = indexOf(point);
    return byDimensions<2>(dimensions, [&](auto cut) {
      return access == Access::SampleLayer ? syclexp::sample_image_array<Texel, Hint>(texture, cut(point), index[2])
                                           : syclexp::fetch_image_array<Texel, Hint>(texture, cut(index), index[2]);
    });
  }));
}

/// An instance of `read`.
using Reader = Colors(sycl::queue &, Texture, Access, int, const Points &);

Colors readImage(sycl::queue &queue, Reader reader, const HostImage &image, const Sampler &sampler, Access access,
                 const Points &points) {
  syclexp::image_mem memory = uploaded(queue, image);
  const Scoped texture(queue, syclexp::create_image(memory, sampler, image.descriptor, queue));
  return reader(queue, texture.handle, access, dimensionsOf(image.descriptor), points);
}

// Arrays. A layer is never normalised, addressed or blended with the next.

void checkArraySampling(sycl::queue &queue, Reader reader, const HostImage &image, const Sampler &sampler) {
  const Points points = scatteredPoints(image.descriptor, sampler, Reach::Outside);
  checkSamples("sampled", image, sampler, points,
               readImage(queue, reader, image, sampler, Access::SampleLayer, points));
}

void checkArrayFetching(sycl::queue &queue, Reader reader, const HostImage &image) {
  // A fetch ignores the sampler, even one that SYCL does not allow for sampling.
  const Sampler sampler(Addressing::repeat, Coordinates::unnormalized, Filter::nearest);
  const Points points = wholePoints(image.descriptor);
  checkFetches("fetched", image, points, readImage(queue, reader, image, sampler, Access::FetchLayer, points));
}

void checkArraySamplers(sycl::queue &queue, const HostImage &image) {
  for (const Filter filter : {Filter::nearest, Filter::linear}) {
    for (const Addressing mode : {Addressing::clamp_to_edge, Addressing::clamp})
      for (const Coordinates coordinates : {Coordinates::normalized, Coordinates::unnormalized})
        checkArraySampling(queue, read<float>, image, {mode, coordinates, filter});
    for (const Addressing mode : {Addressing::repeat, Addressing::mirrored_repeat})
      checkArraySampling(queue, read<float>, image, {mode, Coordinates::normalized, filter});
  }
}

// Cubemaps. A place is (u, v, face), with u and v in texels.

/// The directions of a face's middle, of its u and of its v, from the CUDA programming guide's "Cubemap Textures".
struct Face {
  std::array<int, 3> normal, u, v;
};
constexpr Face faces[faceCount] = {{{1, 0, 0}, {0, 0, -1}, {0, -1, 0}}, {{-1, 0, 0}, {0, 0, 1}, {0, -1, 0}},
                                   {{0, 1, 0}, {1, 0, 0}, {0, 0, 1}},   {{0, -1, 0}, {1, 0, 0}, {0, 0, -1}},
                                   {{0, 0, 1}, {1, 0, 0}, {0, -1, 0}},  {{0, 0, -1}, {-1, 0, 0}, {0, -1, 0}}};

sycl::float3 directionOf(sycl::float3 place) {
  const Face &face = faces[int(place[2])];
  const float s = 2 * place[0] / faceSize - 1, t = 2 * place[1] / faceSize - 1;
  sycl::float3 direction;
  for (int axis = 0; axis < 3; ++axis)
    direction[axis] = face.normal[axis] + s * face.u[axis] + t * face.v[axis];
  return direction;
}

sycl::float3 placeOf(sycl::float3 direction) {
  const auto along = [&](std::array<int, 3> a) {
    return a[0] * direction[0] + a[1] * direction[1] + a[2] * direction[2];
  };
  const Face *face = std::max_element(std::begin(faces), std::end(faces),
                                      [&](const Face &a, const Face &b) { return along(a.normal) < along(b.normal); });
  const auto toTexels = [&](std::array<int, 3> axis) { return (along(axis) / along(face->normal) + 1) / 2 * faceSize; };
  return {toTexels(face->u), toTexels(face->v), float(face - faces)};
}

/// Without seams, a tap that is off its face takes the texel of the next face that lies in its direction.
Color sampledCube(const HostImage &image, Filter filter, bool isSeamless, sycl::float3 place) {
  if (!isSeamless)
    return sampled(image, {Addressing::clamp_to_edge, Coordinates::unnormalized, filter}, place);
  return filtered(filter, 2, {place[0], place[1], place[2]}, [&](sycl::int3 tap) {
    return image.at(indexOf(placeOf(directionOf({tap[0] + 0.5f, tap[1] + 0.5f, float(tap[2])}))));
  });
}

/// The middle of each face and its four edges, but no corner, where a seamless filter has no fourth texel.
Points cubePlaces() {
  constexpr float spots[][2] = {{1.25f, 2.75f},  {2.375f, 0.875f}, {3.125f, 3.25f}, {0.125f, 1.25f},
                                {3.75f, 2.875f}, {0.75f, 0.25f},   {2.25f, 3.875f}};
  Points places;
  for (int face = 0; face < faceCount; ++face)
    for (const auto &[u, v] : spots)
      places.emplace_back(u, v, float(face));
  return places;
}

void checkCubeSampling(sycl::queue &queue, Reader reader, const HostImage &image, Filter filter, bool isSeamless) {
  const Sampler sampler(Addressing::clamp_to_edge, Coordinates::normalized, filter,
                        isSeamless ? syclexp::cubemap_filtering_mode::seamless
                                   : syclexp::cubemap_filtering_mode::disjointed);
  const Points places = cubePlaces();
  Points directions;
  for (const sycl::float3 place : places) // The length must not matter.
    directions.push_back(directionOf(place) * (0.5f + directions.size() % 3));
  const Colors actual = readImage(queue, reader, image, sampler, Access::SampleCube, directions);

  const double tolerance = toleranceOf(image.descriptor, weightsOf(image.descriptor, sampler));
  const auto areAllNear = [&](bool withoutSeams) {
    for (size_t i = 0; i < places.size(); ++i)
      if (std::abs(actual[i][0] - sampledCube(image, filter, withoutSeams, places[i])[0]) > tolerance)
        return false;
    return true;
  };
  // DPC++'s CUDA adapter loses the request for seamless filtering when it sets normalised coordinates.
  const bool blendsFaces = isSeamless && !(isCuda(queue) && areAllNear(false));
  for (size_t i = 0; i < places.size(); ++i)
    checkColor((isSeamless ? "seamless " : "disjointed ") + nameOf(sampler) + " at " + nameOf(places[i]),
               image.descriptor, actual[i], sampledCube(image, filter, blendsFaces, places[i]), tolerance);
}

// Formats.

void checkSampled(sycl::queue &queue, Reader reader, unsigned channels, ChannelType type) {
  const HostImage cubemap(cubemapOf(channels, type));
  const Filter filter = channelOf(cubemap.descriptor).isInteger() ? Filter::nearest : Filter::linear;
  if (hasCubemaps(queue))
    checkCubeSampling(queue, reader, cubemap, filter, false);
  for (const int dimensions : {1, 2}) {
    const HostImage array(arrayOf(dimensions, channels, type));
    checkArraySampling(queue, reader, array, {Addressing::repeat, Coordinates::normalized, filter});
    checkArrayFetching(queue, reader, array);
  }
}

template <typename Texel, typename Hint = Texel>
void checkFormat(sycl::queue &queue, unsigned channels, ChannelType type) {
  for (const Descriptor &image : {arrayOf(1, channels, type), arrayOf(2, channels, type), cubemapOf(channels, type)})
    if (image.type != syclexp::image_type::cubemap || hasCubemaps(queue))
      checkUnsampled<Texel, Hint>(queue, image);
  checkSampled(queue, read<Texel, Hint>, channels, type);
}

/// Each channel type, and each number of channels for each size of channel.
void checkFormats(sycl::queue &queue) {
  checkFormat<int8_t>(queue, 1, ChannelType::signed_int8);
  checkFormat<sycl::uchar2>(queue, 2, ChannelType::unsigned_int8);
  checkFormat<sycl::uchar4>(queue, 4, ChannelType::unsigned_int8);
  checkFormat<uint16_t>(queue, 1, ChannelType::unsigned_int16);
  checkFormat<sycl::short2>(queue, 2, ChannelType::signed_int16);
  checkFormat<sycl::half4>(queue, 4, ChannelType::fp16);
  checkFormat<float>(queue, 1, ChannelType::fp32);
  checkFormat<sycl::uint2>(queue, 2, ChannelType::unsigned_int32);
  checkFormat<sycl::int4>(queue, 4, ChannelType::signed_int32);
  checkFormat<Rgba<float>, sycl::float4>(queue, 4, ChannelType::fp32);
  checkSampled(queue, read<Rgba<float>, sycl::float4>, 4, ChannelType::unorm_int8);
  checkSampled(queue, read<float>, 1, ChannelType::snorm_int16);
}

} // namespace

int main() {
  sycl::queue queue;
  checkFormats(queue);
  for (const int dimensions : {1, 2})
    checkArraySamplers(queue, HostImage(arrayOf(dimensions, 1, ChannelType::fp32)));
  for (const Filter filter : {Filter::nearest, Filter::linear})
    for (const bool isSeamless : {false, true})
      if (hasCubemaps(queue))
        checkCubeSampling(queue, read<float>, HostImage(cubemapOf(1, ChannelType::fp32)), filter, isSeamless);
  return check::finish();
}
