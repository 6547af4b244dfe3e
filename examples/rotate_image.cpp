// Rotates and zooms a picture through the sampler of a bindless image.
// Usage: rotate_image [FILE.bmp], which gets the picture and the result side by side.

#include <sycl/sycl.hpp>

#include <cmath>
#include <cstdio>
#include <fstream>
#include <vector>

namespace images = sycl::ext::oneapi::experimental;

/// Where the source is read, relative to its centre, for one step along the result's x axis.
struct Step {
  float x, y;
};

struct RotateImage {
  images::sampled_image_handle source;
  images::unsampled_image_handle result;
  Step step;

  void operator()(sycl::nd_item<2> item) const {
    const sycl::int2 pixel(item.get_global_id(1), item.get_global_id(0));
    const float x = (pixel.x() + 0.5f) / item.get_global_range(1) - 0.5f;
    const float y = (pixel.y() + 0.5f) / item.get_global_range(0) - 0.5f;
    const sycl::float2 point(0.5f + x * step.x - y * step.y, 0.5f + x * step.y + y * step.x);
    images::write_image(result, pixel, images::sample_image<sycl::float4>(source, point));
  }
};

namespace {

constexpr size_t PictureSize = 32, ResultSize = 384;
using Pixels = std::vector<sycl::float4>;

/// Few enough pixels to show what the linear filter does between them. Alpha says where each one is.
Pixels drawPicture() {
  constexpr const char *Lettering[] = {" ### ###  ### ### ", "#    #  #  #  #  #", " ##  ###   #  ### ",
                                       "   # #     #  # # ", "###  #    ### #  #"};
  Pixels pixels;
  for (size_t y = 0; y < PictureSize; ++y)
    for (size_t x = 0; x < PictureSize; ++x) {
      const float u = (x + 0.5f) / PictureSize, v = (y + 0.5f) / PictureSize, shade = (x / 4 + y / 4) % 2 ? 1 : 0.8f;
      const bool onLabel = x - 5 < 22 && y - 11 < 9;
      const bool onLetter = x - 7 < 18 && y - 13 < 5 && Lettering[y - 13][x - 7] == '#';
      const sycl::float3 color = onLetter  ? sycl::float3(1)
                                 : onLabel ? sycl::float3(0.08f, 0.1f, 0.2f)
                                           : shade * sycl::float3(0.15f + 0.85f * u, 0.3f + 0.6f * v, 0.95f - 0.7f * u);
      pixels.emplace_back(color, u + 2 * v);
    }
  return pixels;
}

Pixels rotate(const Pixels &picture, Step step) {
  sycl::queue queue{sycl::property::queue::in_order()};
  const images::image_descriptor small({PictureSize, PictureSize}, 4, sycl::image_channel_type::fp32);
  const images::image_descriptor large({ResultSize, ResultSize}, 4, sycl::image_channel_type::fp32);
  const images::bindless_image_sampler sampler(sycl::addressing_mode::mirrored_repeat,
                                               sycl::coordinate_normalization_mode::normalized,
                                               sycl::filtering_mode::linear);
  images::image_mem source(small, queue), result(large, queue);
  RotateImage kernel{images::create_image(source, sampler, small, queue), images::create_image(result, large, queue),
                     step};

  Pixels pixels(ResultSize * ResultSize);
  queue.ext_oneapi_copy(picture.data(), source.get_handle(), small);
  queue.parallel_for(sycl::nd_range<2>({ResultSize, ResultSize}, {16, 16}), kernel);
  queue.ext_oneapi_copy(result.get_handle(), pixels.data(), large);
  queue.wait_and_throw();
  images::destroy_image_handle(kernel.source, queue);
  images::destroy_image_handle(kernel.result, queue);
  return pixels;
}

/// Each pixel's alpha shows where it was sampled.
int countMisplaced(const Pixels &result, Step step) {
  const auto mirrored = [](float at) {
    return std::clamp(std::abs(std::remainder(at, 2.f)), 0.5f / PictureSize, 1 - 0.5f / PictureSize);
  };
  int wrong = 0;
  for (size_t index = 0; index < result.size(); ++index) {
    const size_t row = index / ResultSize, column = index % ResultSize;
    const float x = (column + 0.5f) / ResultSize - 0.5f, y = (row + 0.5f) / ResultSize - 0.5f;
    const float place = mirrored(0.5f + x * step.x - y * step.y) + 2 * mirrored(0.5f + x * step.y + y * step.x);
    wrong += !(std::abs(result[index].a() - place) < 1e-3f);
  }
  return wrong;
}

bool writeSideBySide(const char *path, const Pixels &picture, const Pixels &result) {
  constexpr int Gap = 16, Width = 2 * ResultSize + Gap, Height = ResultSize, Scale = ResultSize / PictureSize;
  // A bitmap of 24 bits a pixel, with its top row first.
  constexpr int32_t Header[] = {54 + 3 * Width * Height, 0, 54, 40, Width, -Height, 24 << 16 | 1, 0, 0, 0, 0, 0, 0};
  std::ofstream file(path, std::ios::binary);
  file.write("BM", 2).write(reinterpret_cast<const char *>(Header), sizeof Header);
  for (int y = 0; y < Height; ++y)
    for (int x = 0; x < Width; ++x) {
      const sycl::float4 pixel = x < Height         ? picture[y / Scale * PictureSize + x / Scale]
                                 : x < Height + Gap ? sycl::float4(1)
                                                    : result[y * ResultSize + x - Height - Gap];
      for (const float channel : {pixel.b(), pixel.g(), pixel.r()})
        file.put(char(std::lround(channel * 255)));
    }
  return file.flush().good();
}

} // namespace

int main(int argc, char **argv) {
  const char *path = argc > 1 ? argv[1] : "rotate_image.bmp";
  constexpr float Angle = 25 * float(M_PI) / 180, Zoom = 1.3f;
  const Step step{std::cos(Angle) / Zoom, std::sin(Angle) / Zoom};
  const Pixels picture = drawPicture(), result = rotate(picture, step);
  if (!writeSideBySide(path, picture, result)) {
    std::perror(path);
    return 1;
  }
  const int wrong = countMisplaced(result, step);
  std::printf("%d of %zu pixels were wrong; see %s\n", wrong, result.size(), path);
  return wrong != 0;
}
