// LLVM's image intrinsics, for which Clang has no builtins. OCKL wraps them too, but its wrappers do not inline under
// icpx's default floating-point model.
//
// Every texel is four floats here: an integer channel is its bits. LLVM narrows an instruction to the channels used.
// Workaround: ockl-images.

#pragma once

#include "libspirv/support/types.h"

// From LLVM 20 on the names include the types of the descriptors.
#if __clang_major__ >= 20
#define ACCESS(name) __asm__("llvm.amdgcn.image." name ".v4f32.i32.v8i32")
#define SAMPLE(name) __asm__("llvm.amdgcn.image." name ".f32.v8i32.v4i32")
#else
#define ACCESS(name) __asm__("llvm.amdgcn.image." name ".v4f32.i32")
#define SAMPLE(name) __asm__("llvm.amdgcn.image." name ".f32")
#endif

// A sampled image does not change during a kernel, so what reads one is `const`, and may be merged across stores.
#define PURE __attribute__((const))

// When LLVM narrows such a call to the channels that are used, it forgets that it was `const`. This uses all four
// until the optimiser answers __builtin_constant_p, which is after it has merged and hoisted.
// Workaround: narrowed-image-load.
static inline float4 narrowed_late(float4 texel) {
  return __builtin_constant_p(texel.x + texel.y + texel.z + texel.w) ? 0 : texel;
}

enum { RGBA = 0xF };

// After its coordinates each takes the image, then the sampler if it samples, then options that we leave at zero.
#define TEXEL_PARAMETERS uint8 image, int fault_control, int cache_policy
#define TEXEL_ARGUMENTS(image) image, 0, 0
#define SAMPLE_PARAMETERS uint8 image, uint4 sampler, bool unnormalized, int fault_control, int cache_policy
#define SAMPLE_ARGUMENTS(image, sampler) image, sampler, false, 0, 0

#define DECLARE_TEXEL_ACCESS(geometry, ...)                                                                            \
  float4 load_##geometry(uint channels, __VA_ARGS__, TEXEL_PARAMETERS) ACCESS("load." #geometry);                      \
  PURE float4 fetch_##geometry(uint channels, __VA_ARGS__, TEXEL_PARAMETERS) ACCESS("load." #geometry);                \
  void store_##geometry(float4 texel, uint channels, __VA_ARGS__, TEXEL_PARAMETERS) ACCESS("store." #geometry);

DECLARE_TEXEL_ACCESS(1d, int x)
DECLARE_TEXEL_ACCESS(2d, int x, int y)
DECLARE_TEXEL_ACCESS(3d, int x, int y, int z)
DECLARE_TEXEL_ACCESS(1darray, int x, int layer)
DECLARE_TEXEL_ACCESS(2darray, int x, int y, int layer)

PURE float4 fetch_buffer(uint4 buffer, int index, int offset, int scalar_offset,
                         int cache_policy) __asm__("llvm.amdgcn.struct.buffer.load.format.v4f32");

// The "lz" forms take level zero. The plain ones would choose a level from the neighbouring lanes' coordinates.
#define DECLARE_SAMPLE(geometry, ...)                                                                                  \
  PURE float4 sample_##geometry(uint channels, __VA_ARGS__, SAMPLE_PARAMETERS) SAMPLE("sample." #geometry ".v4f32");   \
  PURE float4 sample_lz_##geometry(uint channels, __VA_ARGS__, SAMPLE_PARAMETERS)                                      \
      SAMPLE("sample.lz." #geometry ".v4f32");

DECLARE_SAMPLE(1d, float x)
DECLARE_SAMPLE(2d, float x, float y)
DECLARE_SAMPLE(3d, float x, float y, float z)
DECLARE_SAMPLE(1darray, float x, float layer)
DECLARE_SAMPLE(2darray, float x, float y, float layer)
DECLARE_SAMPLE(cube, float x, float y, float face)

PURE float4 sample_l_1d(uint channels, float x, float level, SAMPLE_PARAMETERS) SAMPLE("sample.l.1d.v4f32");
PURE float4 sample_l_2d(uint channels, float x, float y, float level, SAMPLE_PARAMETERS) SAMPLE("sample.l.2d.v4f32");
PURE float4 sample_l_3d(uint channels, float x, float y, float z, float level, SAMPLE_PARAMETERS)
    SAMPLE("sample.l.3d.v4f32");

// The derivatives come first: all those along one direction, then all those along the other.
PURE float4 sample_d_1d(uint channels, float, float, float x, SAMPLE_PARAMETERS) SAMPLE("sample.d.1d.v4f32.f32");
PURE float4 sample_d_2d(uint channels, float, float, float, float, float x, float y, SAMPLE_PARAMETERS)
    SAMPLE("sample.d.2d.v4f32.f32");
PURE float4 sample_d_3d(uint channels, float, float, float, float, float, float, float x, float y, float z,
                        SAMPLE_PARAMETERS) SAMPLE("sample.d.3d.v4f32.f32");

PURE float4 gather4_lz_2d(uint channel, float x, float y, SAMPLE_PARAMETERS) SAMPLE("gather4.lz.2d.v4f32");

// Clang 22's builtins for these ask for a feature, which every GPU that we serve has.
// Workaround: builtins-need-features.
float cube_id(float x, float y, float z) __asm__("llvm.amdgcn.cubeid");
float cube_sc(float x, float y, float z) __asm__("llvm.amdgcn.cubesc");
float cube_tc(float x, float y, float z) __asm__("llvm.amdgcn.cubetc");
float cube_ma(float x, float y, float z) __asm__("llvm.amdgcn.cubema");

// Calls the one of a family that suits `geometry`, with the coordinates `p` and `layer` between its other arguments.
#define BY_GEOMETRY(family, p, layer, after, ...)                                                                      \
  (geometry == IMAGE_1D         ? family##_1d(__VA_ARGS__, p.x, after)                                                 \
   : geometry == IMAGE_2D       ? family##_2d(__VA_ARGS__, p.x, p.y, after)                                            \
   : geometry == IMAGE_3D       ? family##_3d(__VA_ARGS__, p.x, p.y, p.z, after)                                       \
   : geometry == IMAGE_1D_ARRAY ? family##_1darray(__VA_ARGS__, p.x, layer, after)                                     \
                                : family##_2darray(__VA_ARGS__, p.x, p.y, layer, after))
