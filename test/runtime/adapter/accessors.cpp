// SYCL 1.2.1's image accessors read, write and sample images of one to three dimensions.
// REQUIRES: adapter, nvidia, amd, stand-in
// RUN: %{sycl sm_90 gfx1100} %s -o %t
// RUN: libspirv-run --check --gpu=sm_90 %t && libspirv-run --check --gpu=gfx1100 %t
// RUN: %{on sm_90} %t && %{on gfx1100} %t

#include "check.h"

#include <algorithm>
#include <array>
#include <limits>
#include <vector>

using sycl::access::mode;
using Addressing = sycl::addressing_mode;
using Channel = sycl::image_channel_type;
using Coordinates = sycl::coordinate_normalization_mode;
using Filter = sycl::filtering_mode;
constexpr auto rgba = sycl::image_channel_order::rgba;

/// An image's range starts with its width, and a coordinate in three dimensions has four elements.
template <typename T, int N> auto coordinate(sycl::vec<T, 4> at) {
  if constexpr (N == 1)
    return T(at[0]);
  else if constexpr (N == 2)
    return sycl::vec<T, 2>(at[0], at[1]);
  else
    return at;
}

template <int N> sycl::int4 extents(sycl::range<N> size) {
  sycl::int4 result(1);
  for (int axis = 0; axis < N; ++axis)
    result[axis] = size[axis];
  return result;
}

sycl::int4 place(int index, sycl::int4 size) {
  return {index % size[0], index / size[0] % size[1], index / size[0] / size[1], 0};
}

/// No two channels of an image are alike, and a half holds each exactly.
template <typename T> sycl::vec<T, 4> texel(int index) {
  int first = 4 * index - (std::is_unsigned_v<T> ? 0 : 50);
  return {T(first), T(first + 1), T(first + 2), T(first + 3)};
}

template <typename T>
void compare(const char *what, sycl::vec<T, 4> actual, sycl::vec<T, 4> expected, int line = __builtin_LINE()) {
  for (int channel = 0; channel < 4; ++channel)
    check::equal(what, actual[channel], expected[channel], line);
}

/// Copies an image backwards, adding one.
template <typename T, int N> void readAndWrite(sycl::queue &queue, Channel channel, sycl::range<N> range) {
  using Texel = sycl::vec<T, 4>;
  sycl::int4 size = extents(range);
  int count = range.size();
  std::vector<Texel> input(count), output(count, Texel(T(999))), expected(count);
  for (int i = 0; i < count; ++i) {
    input[i] = texel<T>(i);
    expected[count - 1 - i] = texel<T>(i) + T(1);
  }
  sycl::int4 *seen = sycl::malloc_shared<sycl::int4>(1, queue);
  {
    sycl::image<N> source(input.data(), rgba, channel, range), target(output.data(), rgba, channel, range);
    queue.submit([&](sycl::handler &handler) {
      sycl::accessor<Texel, N, mode::read, sycl::target::image> from(source, handler);
      sycl::accessor<Texel, N, mode::write, sycl::target::image> to(target, handler);
      handler.parallel_for(sycl::nd_range<1>(count, 1), [=](sycl::nd_item<1> item) {
        int i = item.get_global_id(0);
        Texel value = from.read(coordinate<int, N>(place(i, size)));
        to.write(coordinate<int, N>(place(count - 1 - i, size)), value + T(1));
        if (i == 0)
          *seen = extents(from.get_range());
      });
    });
  }
  compare("the range in a kernel", *seen, size);
  for (int i = 0; i < count; ++i)
    compare("a texel written back", output[i], expected[i]);
  sycl::free(seen, queue);
}

/// One kernel writes `given` beside a texel that the host stored, and the next reads both and the point between them.
template <typename T>
std::array<sycl::vec<T, 4>, 3> writeThenRead(sycl::queue &queue, sycl::image<1> image, sycl::vec<T, 4> given) {
  using Texel = sycl::vec<T, 4>;
  auto *seen = sycl::malloc_shared<std::array<Texel, 3>>(1, queue);
  queue.submit([&](sycl::handler &handler) {
    sycl::accessor<Texel, 1, mode::write, sycl::target::image> to(image, handler);
    handler.single_task([=] { to.write(1, given); });
  });
  sycl::sampler sampler(Coordinates::unnormalized, Addressing::clamp_to_edge,
                        std::is_integral_v<T> ? Filter::nearest : Filter::linear);
  queue.submit([&](sycl::handler &handler) {
    sycl::accessor<Texel, 1, mode::read, sycl::target::image> from(image, handler);
    handler.single_task([=] { *seen = {from.read(0), from.read(1), from.read(1.f, sampler)}; });
  });
  queue.wait_and_throw();
  const std::array result = *seen;
  sycl::free(seen, queue);
  return result;
}

/// By the OpenCL C specification's "Conversion Rules", a write rounds and saturates.
template <typename Stored> void narrowChannels(sycl::queue &queue, Channel normalized, Channel whole) {
  constexpr Stored least = std::numeric_limits<Stored>::min(), most = std::numeric_limits<Stored>::max();
  constexpr Stored minusOne = least < 0 ? -most : 0, quarter = most / 4 + 1;
  using Texels = std::array<Stored, 8>;
  Texels texels{most, 0, least, 5}, expected{most, 0, minusOne, 5, most, minusOne, quarter, 0};
  const std::array fractions =
      writeThenRead<float>(queue, {texels.data(), rgba, normalized, 2}, {1.5f, -1.5f, 0.25f, NAN});
  for (int c = 0; c < 4; ++c) {
    const double first = expected[c] / double(most), second = expected[4 + c] / double(most);
    check::near("a fraction that the host stored", fractions[0][c], first, 1e-7);
    check::near("a fraction that a kernel wrote", fractions[1][c], second, 1e-7);
    check::near("a filtered fraction", fractions[2][c], (first + second) / 2, 1e-6);
  }
  // The least integer means -1 too.
  texels[2] = std::max(texels[2], minusOne);
  check::that("normalised texels written back", texels == expected);

  using Wide = std::conditional_t<std::is_signed_v<Stored>, int, unsigned>;
  texels = {most, 0, least, 5}, expected = {most, 0, least, 5, most, least, 7, 0};
  const std::array integers =
      writeThenRead<Wide>(queue, {texels.data(), rgba, whole, 2}, {most + 9, least < 0 ? least - 9 : 0, 7, 0});
  for (int c = 0; c < 8; ++c)
    check::equal("a narrow integer", integers[c / 4][c % 4], expected[c]);
  check::that("narrow integers written back", texels == expected);
}

struct Sampling {
  Coordinates coordinates;
  Addressing addressing;
  Filter filter;
};

/// The texel that stands at `index` on an endless axis, or -1 for the border.
int resolve(int index, int size, Addressing addressing) {
  int folded = (index % (2 * size) + 2 * size) % (2 * size);
  switch (addressing) {
  case Addressing::repeat:
    return folded % size;
  case Addressing::mirrored_repeat:
    return std::min(folded, 2 * size - 1 - folded);
  case Addressing::clamp:
    return 0 <= index && index < size ? index : -1;
  default:
    return std::clamp(index, 0, size - 1);
  }
}

/// OpenCL's definition of sampling, to which SYCL 1.2.1 refers. `at` is in texels.
template <int N> double reference(sycl::float4 at, sycl::int4 size, Sampling sampling, int channel) {
  bool isLinear = sampling.filter == Filter::linear;
  double sum = 0;
  for (int corner = 0; corner < (isLinear ? 1 << N : 1); ++corner) {
    double weight = 1;
    int index = 0;
    for (int axis = N - 1; axis >= 0; --axis) {
      double position = at[axis] - (isLinear ? 0.5 : 0), below = std::floor(position);
      int step = corner >> axis & 1, resolved = resolve(below + step, size[axis], sampling.addressing);
      weight *= resolved < 0 ? 0 : !isLinear ? 1 : step ? position - below : 1 - (position - below);
      index = index * size[axis] + resolved;
    }
    sum += weight * texel<int>(index)[channel];
  }
  return sum;
}

template <typename T, int N> void sample(sycl::queue &queue, Channel channel, sycl::range<N> range, Sampling sampling) {
  using Texel = sycl::vec<T, 4>;
  constexpr int count = 32;
  sycl::int4 size = extents(range);
  std::vector<Texel> texels(range.size());
  for (size_t i = 0; i < texels.size(); ++i)
    texels[i] = texel<T>(i);
  // Odd quarters of a texel lie on no edge, and make weights that eight bits hold. Every other place is inside.
  auto position = [=](int i) {
    sycl::float4 at(0);
    for (int axis = 0; axis < N; ++axis) {
      int halves = i / 2 * (2 * axis + 3) + axis, extent = size[axis];
      bool isInside = i % 2 == 0 || sampling.addressing == Addressing::none;
      at[axis] = isInside ? 0.75f + halves % (2 * extent - 2) * 0.5f : 0.25f + halves % (6 * extent) * 0.5f - extent;
    }
    return at;
  };
  sycl::float4 scale = sampling.coordinates == Coordinates::normalized ? size.convert<float>() : sycl::float4(1);
  auto *places = sycl::malloc_shared<sycl::float4>(count, queue);
  auto *results = sycl::malloc_shared<Texel>(count, queue);
  for (int i = 0; i < count; ++i)
    places[i] = position(i) / scale;
  sycl::image<N> image(texels.data(), rgba, channel, range);
  sycl::sampler sampler(sampling.coordinates, sampling.addressing, sampling.filter);
  queue.submit([&](sycl::handler &handler) {
    sycl::accessor<Texel, N, mode::read, sycl::target::image> from(image, handler);
    handler.parallel_for(sycl::nd_range<1>(count, count), [=](sycl::nd_item<1> item) {
      size_t i = item.get_global_id(0);
      results[i] = from.read(coordinate<float, N>(places[i]), sampler);
    });
  });
  queue.wait();
  std::string what =
      "a sample in " + std::to_string(N) + "D with addressing " + std::to_string(int(sampling.addressing));
  for (int i = 0; i < count; ++i)
    for (int c = 0; c < 4; ++c)
      check::near(what, results[i][c], reference<N>(position(i), size, sampling, c), 1e-3);
  sycl::free(places, queue);
  sycl::free(results, queue);
}

void sampleEveryWay(sycl::queue &queue, Coordinates coordinates, Addressing addressing) {
  // Sizes are powers of two, so that a normalised coordinate is exact.
  for (Filter filter : {Filter::nearest, Filter::linear}) {
    Sampling sampling{coordinates, addressing, filter};
    sample<float, 1>(queue, Channel::fp32, {8}, sampling);
    sample<float, 2>(queue, Channel::fp32, {8, 4}, sampling);
    sample<float, 3>(queue, Channel::fp32, {8, 4, 2}, sampling);
    sample<sycl::half, 1>(queue, Channel::fp16, {8}, sampling);
  }
  sample<int, 2>(queue, Channel::signed_int32, {8, 4}, {coordinates, addressing, Filter::nearest});
}

int main() {
  sycl::queue queue;
  readAndWrite<float, 1>(queue, Channel::fp32, {13});
  readAndWrite<sycl::half, 2>(queue, Channel::fp16, {5, 3});
  readAndWrite<int, 2>(queue, Channel::signed_int32, {5, 3});
  readAndWrite<unsigned, 3>(queue, Channel::unsigned_int32, {5, 3, 2});
  narrowChannels<uint8_t>(queue, Channel::unorm_int8, Channel::unsigned_int8);
  narrowChannels<int8_t>(queue, Channel::snorm_int8, Channel::signed_int8);
  narrowChannels<uint16_t>(queue, Channel::unorm_int16, Channel::unsigned_int16);
  narrowChannels<int16_t>(queue, Channel::snorm_int16, Channel::signed_int16);
  for (Addressing addressing : {Addressing::none, Addressing::clamp_to_edge, Addressing::clamp})
    for (Coordinates coordinates : {Coordinates::unnormalized, Coordinates::normalized})
      sampleEveryWay(queue, coordinates, addressing);
  for (Addressing addressing : {Addressing::repeat, Addressing::mirrored_repeat}) // Defined only when normalised.
    sampleEveryWay(queue, Coordinates::normalized, addressing);
  return check::finish();
}
