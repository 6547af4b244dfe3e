// Copies an array of images into another, last layer first.

#include <sycl/accessor_image.hpp>
#include <sycl/detail/core.hpp>

using namespace sycl;

class ReverseLayers;

void submit(handler &handler, image<3> &source, image<3> &result) {
  const accessor<float4, 2, access::mode::read, access::target::image_array> from(source, handler);
  const accessor<float4, 2, access::mode::write, access::target::image_array> to(result, handler);
  handler.parallel_for<ReverseLayers>(nd_range<3>({1, 1, 1}, {1, 1, 1}), [from, to](nd_item<3> item) {
    const int2 place(item.get_local_id(2), item.get_local_id(1));
    to[item.get_local_id(0)].write(place, from[item.get_local_range(0) - 1 - item.get_local_id(0)].read(place));
  });
}
