#include "runtime/simulator/images/TextureUnit.h"

#include "runtime/device/Error.h"

#include <cmath>
#include <cstring>

using namespace libspirv::device;

namespace libspirv::simulator {
namespace {

using Addressing = Sampler::Addressing;

/// The hardware keeps eight fractional bits of a filter weight.
double quantize(double position) { return std::round(position * 256) / 256; }

int64_t floorToIndex(double position) {
  if (std::isnan(position))
    throw Error("a texture coordinate is NaN");
  return int64_t(std::floor(std::clamp(position, -1e15, 1e15)));
}

int64_t modulo(int64_t value, int64_t divisor) { return (value % divisor + divisor) % divisor; }

/// For a border, an index outside the image stays outside.
int64_t address(int64_t index, int64_t extent, Addressing mode) {
  switch (mode) {
  case Addressing::ClampToEdge:
    return std::clamp<int64_t>(index, 0, extent - 1);
  case Addressing::Repeat:
    return modulo(index, extent);
  case Addressing::Mirror:
    return std::min(modulo(index, 2 * extent), modulo(-1 - index, 2 * extent));
  case Addressing::Border:
    break;
  }
  return index;
}

void accumulate(Color &sum, double weight, const Color &color) {
  for (size_t channel = 0; channel < sum.size() && weight != 0; ++channel)
    sum[channel] += weight * color[channel];
}

} // namespace

TextureUnit::TextureUnit(const ImageView &view, Nearest nearest)
    : image(*view.image), sampler(view.sampler.value_or(Sampler{})), nearest(nearest) {
  if ((sampler.linear || sampler.linearBetweenLevels) && resultType() != F32)
    throw Error("integers cannot be filtered");
  if (sampler.addressing >= Addressing::Repeat && !sampler.normalizedCoordinates)
    throw Error("repeating and mirroring need normalised coordinates");
}

Scalar TextureUnit::resultType() const {
  return sampler.normalizedChannels ? F32 : Scalar{image.format.channel.kind, 32};
}

Color TextureUnit::read(unsigned level, TexelIndex index) const {
  const Scalar type = image.format.channel;
  const std::byte *texel = image.texel(level, index);
  Color color{0, 0, 0, 1};
  for (unsigned channel = 0; channel < image.format.channels; ++channel) {
    uint64_t bits = 0;
    std::memcpy(&bits, texel + channel * type.bytes(), type.bytes());
    color[channel] = type.toDouble(bits);
    if (sampler.normalizedChannels)
      color[channel] = std::max(color[channel] / double(type.mask() >> (type.kind == Scalar::Signed)), -1.0);
  }
  return color;
}

Color TextureUnit::readAddressed(unsigned level, TexelIndex index) const {
  for (unsigned axis = 0; axis < image.format.dimensions(); ++axis) {
    const int64_t extent = image.format.levelSize(level)[axis];
    index[axis] = address(index[axis], extent, sampler.addressing);
    if (index[axis] < 0 || index[axis] >= extent)
      return {};
  }
  return read(level, index);
}

double TextureUnit::inTexels(double coordinate, unsigned level, unsigned axis) const {
  return sampler.normalizedCoordinates ? coordinate * image.format.levelSize(level)[axis] : coordinate;
}

Color TextureUnit::sampleLevel(Point point, int64_t layer, unsigned level) const {
  const unsigned dimensions = image.format.dimensions();
  TexelIndex first{0, 0, layer};
  Point fraction{};
  for (unsigned axis = 0; axis < dimensions; ++axis) {
    const double texels = inTexels(point[axis], level, axis);
    const double position = sampler.linear               ? quantize(texels - 0.5)
                            : nearest == Nearest::Rounds ? quantize(texels)
                                                         : texels;
    first[axis] = floorToIndex(position);
    fraction[axis] = position - std::floor(position);
  }
  if (!sampler.linear)
    return readAddressed(level, first);

  Color sum{};
  for (unsigned corner = 0; corner < 1U << dimensions; ++corner) {
    TexelIndex index = first;
    double weight = 1;
    for (unsigned axis = 0; axis < dimensions; ++axis) {
      const bool far = corner >> axis & 1;
      index[axis] += far;
      weight *= far ? fraction[axis] : 1 - fraction[axis];
    }
    accumulate(sum, weight, readAddressed(level, index));
  }
  return sum;
}

Color TextureUnit::sample(Point point, int64_t layer, double level) const {
  level = quantize(std::clamp(level, 0.0, image.format.levels - 1.0));
  const auto lower = unsigned(floorToIndex(sampler.linearBetweenLevels ? level : level + 0.5));
  if (!sampler.linearBetweenLevels || level == lower)
    return sampleLevel(point, layer, lower);
  Color sum{};
  accumulate(sum, lower + 1 - level, sampleLevel(point, layer, lower));
  accumulate(sum, level - lower, sampleLevel(point, layer, lower + 1));
  return sum;
}

Color TextureUnit::sampleCube(Point direction) const {
  const auto [x, y, z] = direction;
  const Point faces[] = {{x, -z, -y}, {-x, z, -y}, {y, x, z}, {-y, x, -z}, {z, x, -y}, {-z, -x, -y}};
  const Point *face = std::ranges::max_element(faces, {}, [](const Point &row) { return row[0]; });
  const auto [major, s, t] = *face;
  const double scale = sampler.normalizedCoordinates ? 1 : image.format.size.x;
  return sampleLevel({(s / major + 1) / 2 * scale, (t / major + 1) / 2 * scale, 0}, face - faces, 0);
}

Color TextureUnit::gather(Point point, unsigned channel) const {
  const int64_t x = floorToIndex(quantize(inTexels(point[0], 0, 0) - 0.5));
  const int64_t y = floorToIndex(quantize(inTexels(point[1], 0, 1) - 0.5));
  return {readAddressed(0, {x, y + 1, 0})[channel], readAddressed(0, {x + 1, y + 1, 0})[channel],
          readAddressed(0, {x + 1, y, 0})[channel], readAddressed(0, {x, y, 0})[channel]};
}

double TextureUnit::levelOf(Point dx, Point dy) const {
  const auto length = [&](Point gradient) {
    return std::hypot(inTexels(gradient[0], 0, 0), inTexels(gradient[1], 0, 1), inTexels(gradient[2], 0, 2));
  };
  return std::log2(std::max(length(dx), length(dy)));
}

} // namespace libspirv::simulator
