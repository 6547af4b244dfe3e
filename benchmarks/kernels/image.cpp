// Each kernel has a namesake in image.cu and image.cl. With -DINTELS, those are left out that Intel's library lacks.

#include <sycl/detail/core.hpp>
#include <sycl/ext/oneapi/bindless_images.hpp>

using namespace sycl;
using namespace sycl::ext::oneapi::experimental;

// `x`, `y` and `z` are the work-item's local ids, and `u`, `v` and `w` the same as floats.
#define KERNEL(name, ...)                                                                                              \
  class name;                                                                                                          \
  void submit_##name(queue &queue, sampled_image_handle texture, unsampled_image_handle surface) {                     \
    queue.parallel_for<name>(nd_range<3>({1, 1, 1}, {1, 1, 1}), [=](nd_item<3> item) {                                 \
      const int x = item.get_local_id(2), y = item.get_local_id(1), z = item.get_local_id(0);                          \
      const float u = x, v = y, w = z;                                                                                 \
      __VA_ARGS__;                                                                                                     \
    });                                                                                                                \
  }

KERNEL(copy_1d_float, write_image(surface, y, fetch_image<float>(surface, x)))
KERNEL(copy_2d_float4, write_image(surface, int2(y, x), fetch_image<float4>(surface, int2(x, y))))
KERNEL(copy_2d_uchar4, write_image(surface, int2(y, x), fetch_image<uchar4>(surface, int2(x, y))))
KERNEL(copy_3d_short2, write_image(surface, int3(z, y, x), fetch_image<short2>(surface, int3(x, y, z))))
KERNEL(copy_array_int2, write_image_array(surface, int2(y, x), z, fetch_image_array<int2>(surface, int2(x, y), z)))
KERNEL(sample_1d, write_image(surface, x, sample_image<float>(texture, u)))
KERNEL(sample_2d, write_image(surface, x, sample_image<float4>(texture, float2(u, v))))
KERNEL(sample_2d_ushort2, write_image(surface, x, sample_image<ushort2>(texture, float2(u, v))))
KERNEL(sample_3d, write_image(surface, x, sample_image<float4>(texture, float3(u, v, w))))
KERNEL(sample_array, write_image(surface, x, sample_image_array<float4>(texture, float2(u, v), z)))

#if !(defined(INTELS) && defined(FOR_AMD))
KERNEL(fetch_sampled_1d, write_image(surface, x, fetch_image<int4>(texture, x)))
KERNEL(sample_cube, write_image(surface, x, sample_cubemap<float4>(texture, float3(u, v, w))))
#ifndef FOR_GFX90A
KERNEL(sample_level, write_image(surface, x, sample_mipmap<float4>(texture, float2(u, v), w)))
KERNEL(sample_gradient,
       write_image(surface, x, sample_mipmap<float4>(texture, float2(u, v), float2(w, u), float2(v, w))))
#endif
#endif

// DPC++'s headers gather only on NVIDIA.
#ifndef FOR_AMD
KERNEL(gather, write_image(surface, x, gather_image<float4>(texture, float2(u, v), 1)))
#endif
