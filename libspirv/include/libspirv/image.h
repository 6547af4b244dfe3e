// Textures and surfaces by handle: CUDA's and HIP's texture and surface objects, and SYCL's bindless images.
//
// A geometry and a number of channels should be constants. The coordinates that a geometry lacks are ignored.
// docs/images.md says which GPUs can do what.

#ifndef LIBSPIRV_IMAGE_H
#define LIBSPIRV_IMAGE_H

#include "libspirv/declare.h"

typedef libspirv_u64 libspirv_texture;
typedef libspirv_u64 libspirv_surface;

// For an array, z is the layer. For a cube, which can only be sampled, x, y and z are a direction.
typedef enum {
  LIBSPIRV_1D,
  LIBSPIRV_2D,
  LIBSPIRV_3D,
  LIBSPIRV_1D_ARRAY,
  LIBSPIRV_2D_ARRAY,
  LIBSPIRV_CUBE
} libspirv_geometry;

// A texel is always four channels of 32 bits.
#if defined(__NVCC__)
#error "libspirv/image.h needs Clang: nvcc has no vector types, and cannot link bitcode"
#elif defined(__clang__)
#define LIBSPIRV_FOUR __attribute__((ext_vector_type(4)))
#else
#define LIBSPIRV_FOUR __attribute__((vector_size(16)))
#endif
typedef float libspirv_f32x4 LIBSPIRV_FOUR;
typedef int libspirv_i32x4 LIBSPIRV_FOUR;
typedef unsigned libspirv_u32x4 LIBSPIRV_FOUR;

LIBSPIRV_BEGIN_DECLARATIONS

// The base level, through the texture's sampler. The suffix is the type that the texture is read as.
LIBSPIRV_DEVICE libspirv_f32x4 libspirv_sample_f32(libspirv_texture, libspirv_geometry, float x, float y, float z);
LIBSPIRV_DEVICE libspirv_i32x4 libspirv_sample_i32(libspirv_texture, libspirv_geometry, float x, float y, float z);
LIBSPIRV_DEVICE libspirv_u32x4 libspirv_sample_u32(libspirv_texture, libspirv_geometry, float x, float y, float z);

// One texel of the base level. On NVIDIA a 1D texture must be in linear memory for this.
LIBSPIRV_DEVICE libspirv_f32x4 libspirv_fetch_f32(libspirv_texture, libspirv_geometry, int x, int y, int z);
LIBSPIRV_DEVICE libspirv_i32x4 libspirv_fetch_i32(libspirv_texture, libspirv_geometry, int x, int y, int z);
LIBSPIRV_DEVICE libspirv_u32x4 libspirv_fetch_u32(libspirv_texture, libspirv_geometry, int x, int y, int z);

// A 1D, 2D or 3D mipmap, at a level.
LIBSPIRV_DEVICE libspirv_f32x4 libspirv_sample_level_f32(libspirv_texture, libspirv_geometry, float x, float y, float z,
                                                         float level);
LIBSPIRV_DEVICE libspirv_i32x4 libspirv_sample_level_i32(libspirv_texture, libspirv_geometry, float x, float y, float z,
                                                         float level);
LIBSPIRV_DEVICE libspirv_u32x4 libspirv_sample_level_u32(libspirv_texture, libspirv_geometry, float x, float y, float z,
                                                         float level);

// The same, at the level that the derivatives of the coordinates select.
LIBSPIRV_DEVICE libspirv_f32x4 libspirv_sample_gradient_f32(libspirv_texture, libspirv_geometry, float x, float y,
                                                            float z, libspirv_f32x4 dx, libspirv_f32x4 dy);
LIBSPIRV_DEVICE libspirv_i32x4 libspirv_sample_gradient_i32(libspirv_texture, libspirv_geometry, float x, float y,
                                                            float z, libspirv_f32x4 dx, libspirv_f32x4 dy);
LIBSPIRV_DEVICE libspirv_u32x4 libspirv_sample_gradient_u32(libspirv_texture, libspirv_geometry, float x, float y,
                                                            float z, libspirv_f32x4 dx, libspirv_f32x4 dy);

// One channel of the four texels that a linear filter would blend: (x0, y1), (x1, y1), (x1, y0), (x0, y0).
LIBSPIRV_DEVICE libspirv_f32x4 libspirv_gather_f32(libspirv_texture, float x, float y, unsigned channel);
LIBSPIRV_DEVICE libspirv_i32x4 libspirv_gather_i32(libspirv_texture, float x, float y, unsigned channel);
LIBSPIRV_DEVICE libspirv_u32x4 libspirv_gather_u32(libspirv_texture, float x, float y, unsigned channel);

// One texel of a surface that has 1, 2 or 4 `channels` of the type of the suffix. x counts texels, not bytes. The
// channels that the surface lacks are loaded as zero.
LIBSPIRV_DEVICE libspirv_f32x4 libspirv_load_f16(libspirv_surface, libspirv_geometry, int channels, int x, int y,
                                                 int z);
LIBSPIRV_DEVICE libspirv_f32x4 libspirv_load_f32(libspirv_surface, libspirv_geometry, int channels, int x, int y,
                                                 int z);
LIBSPIRV_DEVICE libspirv_i32x4 libspirv_load_i8(libspirv_surface, libspirv_geometry, int channels, int x, int y, int z);
LIBSPIRV_DEVICE libspirv_i32x4 libspirv_load_i16(libspirv_surface, libspirv_geometry, int channels, int x, int y,
                                                 int z);
LIBSPIRV_DEVICE libspirv_i32x4 libspirv_load_i32(libspirv_surface, libspirv_geometry, int channels, int x, int y,
                                                 int z);
LIBSPIRV_DEVICE libspirv_u32x4 libspirv_load_u8(libspirv_surface, libspirv_geometry, int channels, int x, int y, int z);
LIBSPIRV_DEVICE libspirv_u32x4 libspirv_load_u16(libspirv_surface, libspirv_geometry, int channels, int x, int y,
                                                 int z);
LIBSPIRV_DEVICE libspirv_u32x4 libspirv_load_u32(libspirv_surface, libspirv_geometry, int channels, int x, int y,
                                                 int z);

LIBSPIRV_DEVICE void libspirv_store_f16(libspirv_surface, libspirv_geometry, int channels, int x, int y, int z,
                                        libspirv_f32x4 texel);
LIBSPIRV_DEVICE void libspirv_store_f32(libspirv_surface, libspirv_geometry, int channels, int x, int y, int z,
                                        libspirv_f32x4 texel);
LIBSPIRV_DEVICE void libspirv_store_i8(libspirv_surface, libspirv_geometry, int channels, int x, int y, int z,
                                       libspirv_i32x4 texel);
LIBSPIRV_DEVICE void libspirv_store_i16(libspirv_surface, libspirv_geometry, int channels, int x, int y, int z,
                                        libspirv_i32x4 texel);
LIBSPIRV_DEVICE void libspirv_store_i32(libspirv_surface, libspirv_geometry, int channels, int x, int y, int z,
                                        libspirv_i32x4 texel);
LIBSPIRV_DEVICE void libspirv_store_u8(libspirv_surface, libspirv_geometry, int channels, int x, int y, int z,
                                       libspirv_u32x4 texel);
LIBSPIRV_DEVICE void libspirv_store_u16(libspirv_surface, libspirv_geometry, int channels, int x, int y, int z,
                                        libspirv_u32x4 texel);
LIBSPIRV_DEVICE void libspirv_store_u32(libspirv_surface, libspirv_geometry, int channels, int x, int y, int z,
                                        libspirv_u32x4 texel);

LIBSPIRV_END_DECLARATIONS

#endif
