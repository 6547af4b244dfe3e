#include "test/device/TestImage.h"

#include <cmath>

namespace libspirv::test {
namespace {

using Addressing = Sampler::Addressing;

/// Small enough that an 8-bit image can hold a different value in every place.
Dim3 sizeOf(Geometry geometry, bool mipmapped) {
  constexpr Dim3 Plain[] = {{7}, {5, 3}, {5, 3, 4}, {7, 1, 3}, {5, 3, 4}, {3, 3, 6}};
  constexpr Dim3 Mipmapped[] = {{8}, {8, 4}, {6, 4, 2}};
  return (mipmapped ? Mipmapped : Plain)[size_t(geometry)];
}

struct Tap {
  int index;
  double weight;
};

std::vector<Tap> taps(const Sampler &sampler, Addressing addressing, double s, int size) {
  if (addressing == Addressing::Repeat)
    s -= std::floor(s);
  if (addressing == Addressing::Mirror)
    s = std::abs(s - 2 * std::rint(s / 2));
  const double u = sampler.normalizedCoordinates ? s * size : s;
  const double below = std::floor(u - 0.5), a = u - 0.5 - below;
  std::vector<Tap> result = {{int(std::floor(u)), 1}};
  if (sampler.linear)
    result = {{int(below), 1 - a}, {int(below) + 1, a}};
  for (Tap &tap : result)
    if (addressing == Addressing::Repeat)
      tap.index = (tap.index + size) % size;
    else if (addressing != Addressing::Border)
      tap.index = std::clamp(tap.index, 0, size - 1);
  std::erase_if(result, [&](const Tap &tap) { return tap.index < 0 || tap.index >= size; });
  return result;
}

} // namespace

TestImage::TestImage(Test &test, Geometry geometry, Scalar channel, unsigned channels, bool mipmapped, Use use)
    : format{geometry, sizeOf(geometry, mipmapped), channel, channels, mipmapped ? 3U : 1U, use == Use::Gather} {
  Bits unused = generate(256, std::identity());
  std::ranges::shuffle(unused, test.random);
  std::vector<Bytes> data;
  for (unsigned level = 0; level < format.levels; ++level) {
    levels.push_back(generate(format.levelSize(level).count() * channels, [&](size_t) {
      const uint64_t unique = unused.back();
      unused.pop_back();
      return channel.kind == Scalar::Float ? channel.fromDouble((double(unique) - 100.3) / 128)
                                           : (test.random() << 8 | unique) & channel.mask();
    }));
    data.push_back(pack(levels.back(), channel));
  }
  image = test.device.createImage(format, data, use == Use::LineFetch ? Storage::Buffer : Storage::ImageMemory);
}

std::vector<Texel> TestImage::texels(unsigned level) const {
  const Dim3 size = format.levelSize(level);
  std::vector<Texel> all;
  for (size_t index = 0; index < size.count(); ++index) {
    const Dim3 point = size.point(index);
    all.push_back({int(point.x), int(point.y), int(point.z)});
  }
  return all;
}

size_t TestImage::indexOf(Texel texel, unsigned level) const {
  const Dim3 size = format.levelSize(level);
  return ((size_t(texel[2]) * size.y + texel[1]) * size.x + texel[0]) * format.channels;
}

double TestImage::value(Texel texel, unsigned channel, unsigned level) const {
  return format.channel.toDouble(levels[level].at(indexOf(texel, level) + channel));
}

double TestImage::sample(const Sampler &sampler, Position position, int layer, unsigned channel, unsigned level) const {
  std::array<std::vector<Tap>, 3> axes = {{{{0, 1}}, {{0, 1}}, {{layer, 1}}}};
  for (unsigned axis = 0; axis < format.dimensions(); ++axis)
    axes[axis] = taps(sampler, sampler.addressing[axis], position[axis], int(format.levelSize(level)[axis]));
  double sum = 0;
  for (const Tap &x : axes[0])
    for (const Tap &y : axes[1])
      for (const Tap &z : axes[2])
        sum += x.weight * y.weight * z.weight * value({x.index, y.index, z.index}, channel, level);
  if (!sampler.normalizedChannels)
    return sum;
  return sum / (std::ldexp(1.0, int(format.channel.bits) - (format.channel.kind == Scalar::Signed)) - 1);
}

double TestImage::filterTolerance() const { return format.dimensions() * 2.0 / 256; }

std::vector<Position> scatter(Test &test, const TestImage &image, const Sampler &sampler, unsigned level) {
  // The last is nearer to the next texel than a filter's precision.
  constexpr double Fractions[] = {0.125, 0.375, 0.625, 0.875, 0.999};
  const Dim3 size = image.format.levelSize(level);
  std::vector<Position> positions(128);
  for (size_t item = 0; item < positions.size(); ++item) {
    positions[item][2] = double(item % size.z);
    for (unsigned axis = 0; axis < image.format.dimensions(); ++axis) {
      const unsigned reach = item % 2 * 2 * size[axis];
      const double texels = double(test.random() % (size[axis] + 2 * reach)) - reach +
                            Fractions[test.random() % (image.format.levels > 1 ? 4 : 5)];
      positions[item][axis] = sampler.normalizedCoordinates ? texels / size[axis] : texels;
    }
  }
  return positions;
}

} // namespace libspirv::test
