// Bindless images: each operation, over every type and geometry that the library exports it for.

#include "test/device/TestImage.h"

#include <cmath>

namespace libspirv::test {
namespace {

using Addressing = Sampler::Addressing;

std::vector<Builtin> bindless(Test &test, const std::string &pattern, size_t parameters = 0) {
  return test.builtins(pattern, {.where = [&](const Export &entry) {
                         return entry.symbol.find("image") == std::string::npos &&
                                (parameters == 0 || entry.parameters.size() == parameters);
                       }});
}

bool isArray(const Export &builtin) { return builtin.name.find("Array") != std::string::npos; }

Type texelType(const Export &builtin) { return builtin.result.value_or(builtin.parameters.back()); }

TestImage imageFor(Test &test, const Export &builtin, bool mipmapped = false,
                   TestImage::Use use = TestImage::Use::General) {
  const auto geometry =
      Geometry(builtin.parameters[1].width - 1 + (isArray(builtin) ? size_t(Geometry::LineArray) : 0));
  return {test, geometry, texelType(builtin).scalar, texelType(builtin).width, mipmapped, use};
}

/// The third element of a point is its layer, if the builtin takes one.
template <typename Point> Call callAt(const Export &builtin, uint64_t handle, const std::vector<Point> &points) {
  Call call{launchFor(points.size()), {handle, coordinates(builtin.parameters[1], points)}};
  if (isArray(builtin))
    call.arguments.emplace_back(generate(points.size(), [&](size_t item) { return uint64_t(points[item][2]); }));
  return call;
}

Bits bitsAt(const TestImage &image, const std::vector<Texel> &texels) {
  const unsigned channels = image.format.channels;
  return generate(texels.size() * channels, [&](size_t index) {
    return image.levels[0][image.indexOf(texels[index / channels]) + index % channels];
  });
}

/// Each texel on an edge, moved `distance` past it.
std::vector<Texel> pushedOutside(const TestImage &image, std::vector<Texel> texels, int distance) {
  for (Texel &texel : texels)
    for (unsigned axis = 0; axis < image.format.dimensions(); ++axis)
      texel[axis] += texel[axis] == 0 ? -distance : texel[axis] + 1 == int(image.format.size[axis]) ? distance : 0;
  return texels;
}

void checkSampling(Test &test, const Builtin &builtin, const TestImage &image, const Sampler &sampler) {
  if (sampler.linear && image.format.geometry == Geometry::Volume && !test.gpu.filtersVolumes())
    return;
  const std::vector<Position> points = scatter(test, image, sampler);
  const std::vector expected = perChannel(points.size(), image.format.channels, [&](size_t item, unsigned channel) {
    return image.sample(sampler, points[item], image.format.isLayered() ? int(points[item][2]) : 0, channel);
  });
  test.expectNear(builtin.call(callAt(builtin, image.image->sampledHandle(sampler), points)), expected,
                  sampler.linear || sampler.normalizedChannels ? image.filterTolerance() : 0);
}

const Registration Fetch("image.fetch", WithImages, [](Test &test) {
  for (const Builtin &fetch : bindless(test, "__spirv_Image(Array)?Fetch")) {
    const TestImage image = imageFor(test, fetch);
    // Outside the image SYCL promises nothing, and PTX's .clamp the nearest texel.
    for (const int distance : test.gpu.isNvidia() ? std::vector{0, 1, 1000} : std::vector{0})
      test.expect(
          fetch.call(callAt(fetch, image.image->unsampledHandle(), pushedOutside(image, image.texels(), distance))),
          image.levels[0]);
  }
});

const Registration Write("image.write", WithImages, [](Test &test) {
  for (const Builtin &write : bindless(test, "__spirv_Image(Array)?Write"))
    for (const int distance : test.gpu.isNvidia() ? std::vector{0, 3} : std::vector{0}) {
      const TestImage image = imageFor(test, write);
      std::vector<Texel> targets = image.texels(), sources = image.texels();
      std::ranges::shuffle(targets, test.random);
      targets.resize(targets.size() * 2 / 3);
      sources.resize(targets.size());

      Call call = callAt(write, image.image->unsampledHandle(), pushedOutside(image, targets, distance));
      const Bits values = bitsAt(image, sources);
      call.arguments.emplace_back(values);
      std::ignore = write.call(call);
      Bits expected = image.levels[0];
      for (size_t index = 0; index < values.size(); ++index)
        expected[image.indexOf(targets[index / image.format.channels]) + index % image.format.channels] = values[index];
      test.expectEqual(write.symbol, unpack(image.image->read(), image.format.channel), expected);
    }
});

const Registration FetchSampled("image.fetch-sampled", WithImages, [](Test &test) {
  for (const Builtin &fetch : bindless(test, "__spirv_SampledImage(Array)?Fetch")) {
    const bool isLine = fetch.parameters[1].width == 1 && !isArray(fetch);
    // A line may be in plain memory. On NVIDIA it must be.
    for (const bool isPlain : {true, false})
      if (isPlain ? isLine : !isLine || !test.gpu.isNvidia()) {
        const TestImage image =
            imageFor(test, fetch, false, isPlain ? TestImage::Use::LineFetch : TestImage::Use::General);
        test.expect(fetch.call(callAt(fetch, image.image->sampledHandle({}), image.texels())), image.levels[0]);
      }
  }
});

const Registration Sample("image.sample", WithImages, [](Test &test) {
  for (const Builtin &read : bindless(test, "__spirv_Image(Array)?Read")) {
    const TestImage image = imageFor(test, read);
    for (const Addressing mode : {Addressing::ClampToEdge, Addressing::Border, Addressing::Repeat, Addressing::Mirror})
      for (const bool normalized : {true, false})
        for (const bool linear : {true, false})
          if ((normalized || mode < Addressing::Repeat) && (!linear || image.format.channel.kind == Scalar::Float))
            checkSampling(test, read, image, {mode, normalized, linear});

    if (image.format.channel == F32)
      for (const Scalar stored : {U8, I16})
        checkSampling(test, read, {test, image.format.geometry, stored, image.format.channels},
                      {.linear = true, .normalizedChannels = true});
  }
});

/// `select` adds the arguments that choose `level`.
void checkLevels(Test &test, const Builtin &read,
                 const std::function<void(Call &, const TestImage &, double level)> &select) {
  const TestImage image = imageFor(test, read, true);
  const bool canBlend = image.format.channel.kind == Scalar::Float;
  for (const double level : {-1.0, 0.0, 0.25, 1.0, 1.75, 2.0, 5.0})
    for (const bool blend : {false, canBlend}) {
      const Sampler sampler{.addressing = Addressing::Repeat,
                            .normalizedCoordinates = true,
                            .linear = blend,
                            .linearBetweenLevels = blend};
      const double clamped = std::clamp(level, 0.0, 2.0), lower = blend ? std::floor(clamped) : std::round(clamped);
      const double upperWeight = blend ? clamped - lower : 0;
      const std::vector<Position> points = scatter(test, image, sampler, unsigned(lower));
      Call call = callAt(read, image.image->sampledHandle(sampler), points);
      select(call, image, level);
      const std::vector expected = perChannel(points.size(), image.format.channels, [&](size_t item, unsigned channel) {
        const auto at = [&](double mip) {
          return image.sample(sampler, points[item], 0, channel, unsigned(std::min(mip, 2.0)));
        };
        return std::lerp(at(lower), at(lower + 1), upperWeight);
      });
      test.expectNear(read.call(call), expected, blend ? 2 * image.filterTolerance() : 0);
    }
}

constexpr uint64_t LodOperand = 2, GradOperand = 4;

const Registration Level("image.level", BothVendors, [](Test &test) {
  for (const Builtin &read : bindless(test, "__spirv_ImageSampleExplicitLod", 4))
    checkLevels(test, read, [](Call &call, const TestImage &, double level) {
      call.arguments.insert(call.arguments.end(), {LodOperand, F32.fromDouble(level)});
    });
});

const Registration Gradient("image.gradient", BothVendors, [](Test &test) {
  for (const Builtin &read : bindless(test, "__spirv_ImageSampleExplicitLod", 5))
    checkLevels(test, read, [&](Call &call, const TestImage &image, double level) {
      // The items take turns as to which element of which gradient is the one that spans 2^level texels.
      const unsigned dimensions = image.format.dimensions();
      std::array<std::vector<Position>, 2> gradients;
      gradients.fill(std::vector<Position>(call.launch.workItems()));
      for (size_t item = 0; item < call.launch.workItems(); ++item) {
        const size_t axis = item / 2 % dimensions;
        gradients[item % 2][item][axis] = std::exp2(level) / image.format.size[axis];
      }
      call.arguments.insert(call.arguments.end(), {GradOperand, coordinates(read.parameters[1], gradients[0]),
                                                   coordinates(read.parameters[1], gradients[1])});
    });
});

// The faces and their axes are those of the CUDA C++ Programming Guide, "Cubemap Textures".
const Registration Cubemap("image.cubemap", WithImages, [](Test &test) {
  for (const Builtin &read : bindless(test, "__spirv_ImageSampleCubemap")) {
    const TestImage image(test, Geometry::Cube, texelType(read).scalar, texelType(read).width);
    std::vector<Position> directions;
    for (const auto &[x, y, face] : image.texels()) {
      const double m = 1 + double(test.random() % 8), s = (x - 1) * m * 2 / 3, t = (y - 1) * m * 2 / 3;
      directions.push_back(
          std::array<Position, 6>{{{m, -t, -s}, {-m, -t, s}, {s, m, t}, {s, -m, -t}, {s, -t, m}, {-s, -t, -m}}}[face]);
    }
    test.expect(read.call(callAt(read, image.image->sampledHandle({.normalizedCoordinates = true}), directions)),
                image.levels[0]);
  }
});

// The order is that of the PTX ISA's tld4: counter-clockwise from the lower left, where y grows downwards.
const Registration Gather("image.gather", BothVendors, [](Test &test) {
  for (const Builtin &gather : bindless(test, "__spirv_SampledImageGather"))
    for (const Addressing mode : {Addressing::ClampToEdge, Addressing::Border}) {
      const TestImage image = imageFor(test, gather, false, TestImage::Use::Gather);
      const Sampler sampler{mode};
      const std::vector<Position> points = scatter(test, image, sampler);
      Call call = callAt(gather, image.image->sampledHandle(sampler), points);
      call.arguments.emplace_back(Bits{0, 1, 2, 3, 2});
      constexpr Position Corners[] = {{-0.5, 0.5}, {0.5, 0.5}, {0.5, -0.5}, {-0.5, -0.5}};
      const std::vector expected = perChannel(points.size(), 4, [&](size_t item, unsigned corner) {
        return image.sample(sampler, {points[item][0] + Corners[corner][0], points[item][1] + Corners[corner][1]}, 0,
                            call.arguments[2][item]);
      });
      test.expectNear(gather.call(call), expected, 0);
    }
});

// The kernel of examples/rotate_image.cpp, making a half turn.
const Registration ImageFromSycl("image.sycl", {"sm_70", "gfx90a", "gfx1100"}, [](Test &test) {
  const TestImage source(test, Geometry::Plane, F32, 4), result(test, Geometry::Plane, F32, 4);
  const Kernel rotate = test.syclKernel("rotate_image", "RotateImage");
  rotate.program->run(rotate.name, {{5, 3}},
                      {bytesOf(source.image->sampledHandle({.normalizedCoordinates = true})),
                       bytesOf(result.image->unsampledHandle()), bytesOf(std::vector{-1.F, 0.F})});
  std::vector<Texel> backwards = source.texels();
  std::ranges::reverse(backwards);
  test.expectEqual("the result", unpack(result.image->read(), F32), bitsAt(source, backwards));
});

} // namespace
} // namespace libspirv::test
