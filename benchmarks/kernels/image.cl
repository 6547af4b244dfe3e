// Each kernel has a namesake in image.cpp, and does what HIP's texture and surface functions do.

typedef const constant uint *descriptor;

float4 __ockl_image_load_1D(descriptor, int), __ockl_image_load_1Db(descriptor, int),
    __ockl_image_load_2D(descriptor, int2), __ockl_image_load_3D(descriptor, int4),
    __ockl_image_load_2Da(descriptor, int4);
void __ockl_image_store_1D(descriptor, int, float4), __ockl_image_store_2D(descriptor, int2, float4),
    __ockl_image_store_3D(descriptor, int4, float4), __ockl_image_store_2Da(descriptor, int4, float4);
float4 __ockl_image_sample_1D(descriptor, descriptor, float), __ockl_image_sample_2D(descriptor, descriptor, float2),
    __ockl_image_sample_3D(descriptor, descriptor, float4), __ockl_image_sample_2Da(descriptor, descriptor, float4),
    __ockl_image_sample_CM(descriptor, descriptor, float4),
    __ockl_image_sample_lod_2D(descriptor, descriptor, float2, float),
    __ockl_image_sample_grad_2D(descriptor, descriptor, float2, float2, float2);

#define KERNEL(name, ...)                                                                                              \
  kernel void name(descriptor texture, descriptor surface) {                                                           \
    const int x = get_local_id(0), y = get_local_id(1), z = get_local_id(2);                                           \
    const float u = x, v = y, w = z;                                                                                   \
    __VA_ARGS__;                                                                                                       \
  }

#define SAMPLE(geometry, ...) __ockl_image_sample_##geometry(texture, texture + 12, __VA_ARGS__)
#define STORE(texel) __ockl_image_store_1D(surface, x, texel)

static float4 first(float4 texel) { return (float4)(texel.x, 0, 0, 0); }
static float4 first_two(float4 texel) { return (float4)(texel.xy, 0, 0); }
static float4 as_uchars(float4 texel) { return as_float4(as_uint4(texel) & 0xFF); }
static float4 as_ushorts(float4 texel) { return as_float4(as_uint4(texel) & 0xFFFF); }
static float4 as_shorts(float4 texel) { return as_float4(as_int4(texel) << 16 >> 16); }

KERNEL(copy_1d_float, __ockl_image_store_1D(surface, y, first(__ockl_image_load_1D(surface, x))))
KERNEL(copy_2d_float4, __ockl_image_store_2D(surface, (int2)(y, x), __ockl_image_load_2D(surface, (int2)(x, y))))
KERNEL(copy_2d_uchar4,
       __ockl_image_store_2D(surface, (int2)(y, x), as_uchars(__ockl_image_load_2D(surface, (int2)(x, y)))))
KERNEL(copy_3d_short2, __ockl_image_store_3D(surface, (int4)(z, y, x, 0),
                                             first_two(as_shorts(__ockl_image_load_3D(surface, (int4)(x, y, z, 0))))))
KERNEL(copy_array_int2, __ockl_image_store_2Da(surface, (int4)(y, x, z, 0),
                                               first_two(__ockl_image_load_2Da(surface, (int4)(x, y, z, 0)))))
KERNEL(fetch_sampled_1d, STORE(__ockl_image_load_1Db(texture, x)))
KERNEL(sample_1d, STORE(first(SAMPLE(1D, u))))
KERNEL(sample_2d, STORE(SAMPLE(2D, (float2)(u, v))))
KERNEL(sample_2d_ushort2, STORE(first_two(as_ushorts(SAMPLE(2D, (float2)(u, v))))))
KERNEL(sample_3d, STORE(SAMPLE(3D, (float4)(u, v, w, 0))))
KERNEL(sample_array, STORE(SAMPLE(2Da, (float4)(u, v, w, 0))))
KERNEL(sample_cube, STORE(SAMPLE(CM, (float4)(u, v, w, 0))))
#ifndef __gfx90a__
KERNEL(sample_level, STORE(SAMPLE(lod_2D, (float2)(u, v), w)))
KERNEL(sample_gradient, STORE(SAMPLE(grad_2D, (float2)(u, v), (float2)(w, u), (float2)(v, w))))
#endif
