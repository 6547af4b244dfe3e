#include "benchmarks/applications/Problems.h"

#include <cmath>
#include <numeric>
#include <random>

using namespace libspirv::device;

namespace libspirv::applications {
namespace {

template <typename T> Argument value(T x) { return {bytesOf(x)}; }
template <typename T> Argument buffer(const std::vector<T> &values) { return {bytesOf(values), true}; }

class Setter {
public:
  Setter(size_t groups, size_t lanes) : groups(groups), items(groups * GroupSize), subGroups(items / lanes) {}

  Problem rmsNorm() {
    const std::vector in = floats(groups * Columns, -2, 2);
    std::vector<double> out(in.begin(), in.end());
    for (auto row = out.begin(); row != out.end(); row += Columns) {
      const double size = std::sqrt(std::inner_product(row, row + Columns, row, 0.0) / Columns + 1e-6);
      std::for_each(row, row + Columns, [&](double &x) { x /= size; });
    }
    return {"rms_norm", {buffer(in), value(Columns)}, F32, out, 1e-5};
  }

  Problem softmax() {
    const std::vector in = floats(groups * Columns, -4, 4);
    std::vector out = each(in.size(), [&](size_t i) { return std::exp(double(in[i])); });
    for (auto row = out.begin(); row != out.end(); row += Columns)
      std::for_each(row, row + Columns, [sum = std::reduce(row, row + Columns)](double &x) { x /= sum; });
    return {"softmax", {buffer(in), value(Columns)}, F32, out, 1e-5};
  }

  /// Heads of 64 pairs. A float holds an angle of 2,000 to 1e-4, and fast math adds some ten times that.
  Problem rotaryEmbedding() {
    const std::vector in = floats(2 * items, -1, 1);
    const std::vector positions = integers(items / 64, 2048);
    const float ratio = std::pow(10000.0F, -1 / 64.0F);
    const std::vector out = each(in.size(), [&](size_t i) {
      const double angle = positions[i / 128] * std::pow(double(ratio), i / 2 % 64);
      return in[i] * std::cos(angle) + (i % 2 ? 1 : -1) * in[i ^ 1] * std::sin(angle);
    });
    return {"rotary_embedding", {buffer(in), buffer(positions), value(ratio)}, F32, out, 5e-3};
  }

  /// NVIDIA's fast tanh has 11 bits.
  Problem gelu() {
    const std::vector in = floats(items, -4, 4);
    const std::vector out = each(items, [&](size_t i) {
      const double x = in[i];
      return 0.5 * x * (1 + std::tanh(0.79788456 * x * (1 + 0.044715 * x * x)));
    });
    return {"gelu", {buffer(in)}, F32, out, 5e-4};
  }

  Problem spectrogram() {
    const std::vector in = floats(2 * items, -3, 3);
    const std::vector out = each(in.size(), [&](size_t i) {
      const double re = in[i & ~size_t{1}], im = in[i | 1];
      return i % 2 ? std::atan2(im, re) : std::log1p(re * re + im * im);
    });
    return {"spectrogram", {buffer(in)}, F32, out, 1e-5};
  }

  /// A row for each sub-group. A word has eight weights, and four words share a scale.
  Problem quantisedProduct() {
    constexpr int Words = 256;
    const std::vector weights = integers(subGroups * Words, 1UL << 32);
    const std::vector wide = floats(weights.size() / 4, 0.5, 1), vector = floats(8 * Words, -1, 1);
    const std::vector<_Float16> scales(wide.begin(), wide.end());
    std::vector<double> out(subGroups);
    for (size_t i = 0; i < 8 * weights.size(); ++i)
      out[i / vector.size()] +=
          double(scales[i / 32]) * (int(weights[i / 8] >> i % 8 * 4 & 15) - 8) * vector[i % vector.size()];
    return {"quantised_product", {buffer(weights), buffer(scales), buffer(vector), value(Words)}, F32, out, 1e-5};
  }

  Problem sparseRows() {
    std::vector starts = integers(subGroups + 1, 200);
    std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
    const std::vector columns = integers(starts.back(), subGroups);
    const std::vector values = floats(columns.size(), -1, 1), vector = floats(subGroups, -1, 1);
    std::vector<double> out(subGroups);
    for (size_t row = 0; row < subGroups; ++row)
      for (size_t at = starts[row]; at < starts[row + 1]; ++at)
        out[row] += double(values[at]) * vector[columns[at]];
    return {"sparse_rows", {buffer(starts), buffer(columns), buffer(values), buffer(vector)}, F32, out, 1e-5};
  }

  Problem histogram() {
    const Argument in = buffer(integers(items, 1UL << 32));
    std::vector<double> out(256);
    for (const std::byte byte : in.bytes)
      ++out[size_t(byte)];
    return {"histogram", {in}, U32, out};
  }

  Problem globalMaximum() {
    const std::vector in = floats(items, -1000, 1000);
    return {"global_maximum", {buffer(in)}, F32, {std::max(std::ranges::max(in), -std::ranges::min(in))}};
  }

  /// The total energy, then the force on each charge. Charges of both signs keep the first as small as the rest.
  Problem forces() {
    const size_t charges = items / 16;
    const std::vector places = floats(4 * charges, -2, 2);
    const std::vector pairs = integers(2 * items, charges);
    std::vector<double> out(1 + 3 * charges);
    for (size_t pair = 0; pair < items; ++pair) {
      const size_t a = pairs[2 * pair], b = pairs[2 * pair + 1];
      const std::vector way = each(3, [&](size_t axis) { return places[4 * a + axis] - places[4 * b + axis]; });
      const double square = std::inner_product(way.begin(), way.end(), way.begin(), 1.0);
      const double energy = places[4 * a + 3] * places[4 * b + 3] / std::sqrt(square);
      out[0] += energy;
      for (size_t axis = 0; axis < 3; ++axis) {
        out[1 + 3 * a + axis] += energy / square * way[axis];
        out[1 + 3 * b + axis] -= energy / square * way[axis];
      }
    }
    return {"forces", {buffer(places), buffer(pairs)}, F32, out, 1e-4};
  }

  /// How many values are under the limit, then those.
  Problem compaction() {
    constexpr uint32_t Limit = 400'000'000;
    const std::vector in = integers(items, 1'000'000'000);
    std::vector<double> out(1);
    std::ranges::copy_if(in, std::back_inserter(out), [](uint32_t x) { return x < Limit; });
    out[0] = double(out.size() - 1);
    return {"compaction", {buffer(in), value(Limit)}, U32, out, 0, true};
  }

  /// Each work-group sorts its keys by two bits.
  Problem radixStep() {
    constexpr int Shift = 6;
    const std::vector in = integers(items, 1UL << 32);
    std::vector<double> out(in.begin(), in.end());
    for (auto tile = out.begin(); tile != out.end(); tile += GroupSize)
      std::ranges::stable_sort(tile, tile + GroupSize, {}, [](double key) { return uint32_t(key) >> Shift & 3; });
    return {"radix_step", {buffer(in), value(Shift)}, U32, out};
  }

  Problem stencil() {
    const std::vector in = floats(items + 2, 0, 1);
    const std::vector out = each(items, [&](size_t i) { return 0.25 * in[i] + 0.5 * in[i + 1] + 0.25 * in[i + 2]; });
    return {"stencil", {buffer(in)}, F32, out, 1e-6};
  }

  /// A bilinear filter, whose weights have eight bits.
  Problem resampling() {
    constexpr float Step = 1.5;
    const Dim3 size{2 * GroupSize, unsigned(2 * groups)};
    const std::vector texels = floats(4 * size.count(), 0, 1);
    const std::vector out = each(4 * items, [&](size_t i) {
      const Dim3 pixel = Dim3{GroupSize, unsigned(groups)}.point(i / 4);
      const double x = (pixel.x + 0.5) * Step - 0.5, y = (pixel.y + 0.5) * Step - 0.5;
      const auto alongRow = [&](size_t row) {
        const size_t at = 4 * (row * size.x + size_t(x)) + i % 4;
        return std::lerp(double(texels[at]), double(texels[at + 4]), x - std::floor(x));
      };
      return std::lerp(alongRow(size_t(y)), alongRow(size_t(y) + 1), y - std::floor(y));
    });
    const Argument image{bytesOf(texels), true, ImageFormat{Geometry::Plane, size, F32, 4}};
    return {"resampling", {image, value(Step)}, F32, out, 1e-2};
  }

private:
  static constexpr int Columns = 4 * GroupSize;

  template <typename Function> static std::vector<double> each(size_t count, const Function &valueAt) {
    std::vector<double> values(count);
    for (size_t index = 0; index < count; ++index)
      values[index] = valueAt(index);
    return values;
  }

  std::vector<uint32_t> integers(size_t count, uint64_t end) {
    std::vector<uint32_t> values(count);
    std::ranges::generate(values, [&] { return random() % end; });
    return values;
  }

  std::vector<float> floats(size_t count, float low, float high) {
    std::vector<float> values(count);
    std::ranges::generate(values, [&] { return std::lerp(low, high, float(random()) * 0x1p-32F); });
    return values;
  }

  size_t groups, items, subGroups;
  std::mt19937 random;
};

} // namespace

std::vector<Problem> problems(size_t groups, size_t lanes) {
  Setter set(groups, lanes);
  return {set.rmsNorm(),          set.softmax(),    set.rotaryEmbedding(), set.gelu(),          set.spectrogram(),
          set.quantisedProduct(), set.sparseRows(), set.histogram(),       set.globalMaximum(), set.forces(),
          set.compaction(),       set.radixStep(),  set.stencil(),         set.resampling()};
}

} // namespace libspirv::applications
