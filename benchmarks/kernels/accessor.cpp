// The image accessors of SYCL 1.2.1, with a sampler that is known only at run time. Each kernel has a namesake in
// accessor.cl; CUDA has nothing like them.

#include <sycl/accessor_image.hpp>
#include <sycl/detail/core.hpp>

using namespace sycl;

class copy_2d;
class sample_2d;

void submit(handler &handler, image<2> &source, image<2> &result, sampler sampler) {
  const auto from = source.get_access<float4, access::mode::read>(handler);
  const auto to = result.get_access<float4, access::mode::write>(handler);
  const nd_range<2> range({1, 1}, {1, 1});
#if !(defined(INTELS) && defined(FOR_AMD))
  handler.parallel_for<copy_2d>(range, [=](nd_item<2> item) {
    const int2 place(item.get_local_id(1), item.get_local_id(0));
    to.write(place, from.read(place));
  });
  handler.parallel_for<sample_2d>(range, [=](nd_item<2> item) {
    const int2 place(item.get_local_id(1), item.get_local_id(0));
    to.write(place, from.read(float2(place.x(), place.y()), sampler));
  });
#endif
}
