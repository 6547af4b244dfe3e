// The functions of libspirv/image.h. They share their instructions with the bindless builtins, so these tests are about
// which argument goes where.

#include "test/device/TestImage.h"

#include <cmath>

namespace libspirv::test {
namespace {

constexpr Geometry Geometries[] = {Geometry::Line, Geometry::Plane, Geometry::Volume, Geometry::LineArray,
                                   Geometry::PlaneArray};

/// From a name that ends as in _u16.
Scalar channelOf(const Export &function) {
  const std::string suffix = function.name.substr(function.name.rfind('_') + 1);
  return {suffix[0] == 'f'   ? Scalar::Float
          : suffix[0] == 'i' ? Scalar::Signed
                             : Scalar::Unsigned,
          unsigned(std::stoi(suffix.substr(1)))};
}

/// Appends x, y and z of each texel of `level`: as integers, or as the normalised coordinates of their centres.
Call callAtTexels(const TestImage &image, std::vector<Values> arguments, bool isSampled, unsigned level = 0) {
  const std::vector<Texel> texels = image.texels(level);
  for (unsigned axis = 0; axis < 3; ++axis)
    arguments.emplace_back(generate(texels.size(), [&](size_t item) {
      const double place = texels[item][axis], centre = (place + 0.5) / image.format.levelSize(level)[axis];
      return isSampled ? F32.fromDouble(axis < image.format.dimensions() ? centre : place) : uint64_t(place);
    }));
  return {launchFor(texels.size()), arguments};
}

/// Each texel as four channels of 32 bits.
Bits widened(const TestImage &image, const Bits &values) {
  const auto [channel, channels] = std::pair(image.format.channel, image.format.channels);
  return generate(values.size() / channels * 4, [&](size_t index) {
    return index % 4 < channels
               ? Scalar{channel.kind, 32}.fromDouble(channel.toDouble(values[index / 4 * channels + index % 4]))
               : 0;
  });
}

const Registration Surfaces("handle.surfaces", WithImages, [](Test &test) {
  for (const Builtin &access : test.builtins("libspirv_(load|store)_.*"))
    for (const Geometry geometry : Geometries)
      for (const unsigned channels : {1, 2, 4}) {
        const TestImage image(test, geometry, channelOf(access), channels);
        Call call = callAtTexels(image, {image.image->unsampledHandle(), uint64_t(geometry), channels}, false);
        if (access.result) {
          test.expect(access.call(call), widened(image, image.levels[0]));
          continue;
        }
        const Bits reversed(image.levels[0].rbegin(), image.levels[0].rend());
        call.arguments.emplace_back(widened(image, reversed));
        std::ignore = access.call(call);
        test.expectEqual(access.name, unpack(image.image->read(), image.format.channel), reversed);
      }
});

const Registration Textures("handle.textures", WithImages, [](Test &test) {
  for (const Builtin &read : test.builtins("libspirv_(sample|fetch)_.32"))
    for (const Geometry geometry : Geometries) {
      const bool isSampled = read.name.starts_with("libspirv_sample"),
                 isPlain = !isSampled && geometry == Geometry::Line;
      const TestImage image(test, geometry, channelOf(read), 4, false,
                            isPlain ? TestImage::Use::LineFetch : TestImage::Use::General);
      const uint64_t handle = image.image->sampledHandle({.normalizedCoordinates = isSampled});
      test.expect(read.call(callAtTexels(image, {handle, uint64_t(geometry)}, isSampled)), image.levels[0]);
    }
});

const Registration Mipmaps("handle.mipmaps", BothVendors, [](Test &test) {
  for (const Builtin &read : test.builtins("libspirv_sample_(level|gradient)_.*")) {
    const TestImage image(test, Geometry::Volume, channelOf(read), 4, true);
    Call call = callAtTexels(
        image, {image.image->sampledHandle({.normalizedCoordinates = true}), uint64_t(Geometry::Volume)}, true, 1);
    if (read.parameters.size() == 6)
      call.arguments.emplace_back(F32.fromDouble(1));
    else
      call.arguments.insert(call.arguments.end(), {0, Bits{0, F32.fromDouble(2.0 / image.format.size.y), 0, 0}});
    test.expect(read.call(call), image.levels[1]);
  }
  for (const Builtin &gather : test.builtins("libspirv_gather_.*")) {
    const TestImage image(test, Geometry::Plane, channelOf(gather), 4, false, TestImage::Use::Gather);
    const auto at = [&](int x, int y) { return image.levels[0][image.indexOf({x, y, 0}) + 2]; };
    test.expect(gather.call({{{1}}, {image.image->sampledHandle({}), F32.fromDouble(3), F32.fromDouble(1), 2}}),
                Bits{at(2, 1), at(3, 1), at(3, 0), at(2, 0)});
  }
});

} // namespace
} // namespace libspirv::test
