// A sampler filters within one layer of an array of images, and never between two. Each texel is 10 * layer + x.
// REQUIRES: adapter, nvidia, amd
// RUN: %{sycl sm_90 gfx1100} -Wno-deprecated-declarations %s -o %t
// RUN: libspirv-run --check --gpu=sm_90 %t && libspirv-run --check --gpu=gfx1100 %t

#include "check.h"

template <int Dimensions> void run(sycl::queue &queue, sycl::range<Dimensions + 1> extents) {
  constexpr int Width = 4, Layers = 7;
  using Point = std::conditional_t<Dimensions == 1, float, sycl::float2>;
  using Index = std::conditional_t<Dimensions == 1, int, sycl::int2>;
  std::vector<sycl::float4> texels(extents.size());
  for (size_t index = 0; index < texels.size(); ++index)
    texels[index] = sycl::float4(int(10 * (index * Layers / texels.size()) + index % Width));
  sycl::image<Dimensions + 1> image(texels.data(), sycl::image_channel_order::rgba, sycl::image_channel_type::fp32,
                                    extents);
  using Coordinates = sycl::coordinate_normalization_mode;
  sycl::sampler nearest(Coordinates::unnormalized, sycl::addressing_mode::clamp, sycl::filtering_mode::nearest);
  sycl::sampler linear(Coordinates::normalized, sycl::addressing_mode::repeat, sycl::filtering_mode::linear);
  auto *results = sycl::malloc_shared<sycl::float4>(Layers, queue);
  queue.submit([&](sycl::handler &handler) {
    const sycl::accessor<sycl::float4, Dimensions, sycl::access::mode::read, sycl::access::target::image_array> array(
        image, handler);
    handler.parallel_for(Layers, [=](size_t layer) {
      results[layer] = {array[layer].read(Point(1.5), nearest).x(), array[layer].read(Point(0.5), linear).x(),
                        array[layer].read(Index(1)).x(), array[layer].size()};
    });
  });
  queue.wait();
  for (int layer = 0; layer < Layers; ++layer) {
    check::equal("the nearest texel", results[layer][0], 10 * layer + 1);
    check::near("a blend of two texels", results[layer][1], 10 * layer + 1.5, 1e-4);
    check::equal("a texel by its index", results[layer][2], 10 * layer + 1);
    check::equal("the texels of a layer", results[layer][3], extents.size() / Layers);
  }
  sycl::free(results, queue);
}

int main() {
  sycl::queue queue;
  run<1>(queue, {4, 7});
  run<2>(queue, {4, 2, 7});
  return check::finish();
}
