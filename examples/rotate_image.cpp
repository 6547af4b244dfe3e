// Rotates and zooms a picture through the sampler of a bindless image.

#include <sycl/sycl.hpp>

#include <cmath>
#include <cstdio>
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

int main() {
  // Each texel holds its own position, so the result shows where each pixel was sampled.
  constexpr size_t Size = 64;
  const auto centre = [](size_t index) { return (index + 0.5f) / Size; };
  std::vector<sycl::float4> pixels;
  for (size_t y = 0; y < Size; ++y)
    for (size_t x = 0; x < Size; ++x)
      pixels.emplace_back(centre(x), centre(y), 0.f, 1.f);

  sycl::queue queue{sycl::property::queue::in_order()};
  const images::image_descriptor descriptor({Size, Size}, 4, sycl::image_channel_type::fp32);
  const images::bindless_image_sampler sampler(sycl::addressing_mode::mirrored_repeat,
                                               sycl::coordinate_normalization_mode::normalized,
                                               sycl::filtering_mode::linear);
  images::image_mem sourceMemory(descriptor, queue), resultMemory(descriptor, queue);

  // A quarter turn, magnified twice.
  RotateImage kernel{images::create_image(sourceMemory, sampler, descriptor, queue),
                     images::create_image(resultMemory, descriptor, queue),
                     {0.f, 0.5f}};
  queue.ext_oneapi_copy(pixels.data(), sourceMemory.get_handle(), descriptor);
  queue.parallel_for(sycl::nd_range<2>({Size, Size}, {16, 16}), kernel);
  queue.ext_oneapi_copy(resultMemory.get_handle(), pixels.data(), descriptor);
  queue.wait_and_throw();
  images::destroy_image_handle(kernel.source, queue);
  images::destroy_image_handle(kernel.result, queue);

  int wrong = 0;
  for (size_t y = 0; y < Size; ++y)
    for (size_t x = 0; x < Size; ++x) {
      const sycl::float4 pixel = pixels[y * Size + x];
      wrong += std::abs(pixel.x() - (0.75f - centre(y) / 2)) > 1e-3f ||
               std::abs(pixel.y() - (0.25f + centre(x) / 2)) > 1e-3f;
    }
  std::printf("%d of %zu pixels were wrong\n", wrong, pixels.size());
  return wrong != 0;
}
