// Sampling, by the texture unit.

#include "amdgcn-amdhsa/image/descriptor.h"
#include "amdgcn-amdhsa/image/hardware.h"
#include "amdgcn-amdhsa/image/intrinsics.h"
#include "libspirv/target/taps.h"

#define DESCRIPTORS SAMPLE_ARGUMENTS(image, sampler)

static EXTENDED float4 sample_level_zero(uint8 image, uint4 sampler, image_geometry geometry, float3 p, float layer) {
  return BY_GEOMETRY(sample_lz, p, layer, DESCRIPTORS, RGBA);
}

static EXTENDED float4 sample_face(uint8 image, uint4 sampler, float3 p) {
  return sample_lz_cube(RGBA, p.x, p.y, p.z, DESCRIPTORS);
}

// The unit rounds a coordinate to 1/256 of a texel, and so would take the next texel for one that is nearly there.
// As in HIP, a coordinate that is not to be filtered is moved to the start of its own.
static float3 snapped(ulong handle, uint4 sampler, image_geometry geometry, float3 p) {
  // Conditions for each element give selects. With branches, LLVM could not merge two equal samples.
  // Workaround: branches-in-samples.
  const int3 is_in_texels = (uint3)(sampler.s0 & FORCE_UNNORMALIZED) != 0;
  const int3 is_filtered = (uint3)(sampler.s2 & BILINEAR_MAGNIFICATION) != 0;
  const float3 size = is_in_texels ? 1 : __builtin_convertvector(as_uint3(target_image_size(handle, geometry)), float3);
  const float3 step =
      (float3)(__builtin_amdgcn_rcpf(size.x), __builtin_amdgcn_rcpf(size.y), __builtin_amdgcn_rcpf(size.z));
  return is_filtered ? p : __builtin_elementwise_floor(p * size) * step;
}

// The place on a face, which the unit takes from 1 to 2, and the face. v_cubema gives twice the major axis.
static float3 onto_cube(float3 d) {
  const float scale = __builtin_amdgcn_rcpf(magnitude(cube_ma(d.x, d.y, d.z)));
  return (float3)(multiply_add(cube_sc(d.x, d.y, d.z), scale, 1.5f), multiply_add(cube_tc(d.x, d.y, d.z), scale, 1.5f),
                  cube_id(d.x, d.y, d.z));
}

// gfx90a has only the plain instructions, and no levels for them to choose between.
static float4 sample(ulong handle, uint4 sampler, image_geometry geometry, float3 p, float layer) {
  require_images();
  const uint8 image = image_descriptor(handle);
  if (geometry == IMAGE_CUBE) {
    p = onto_cube(p);
    return is_gfx90a() ? sample_cube(RGBA, p.x, p.y, p.z, DESCRIPTORS) : sample_face(image, sampler, p);
  }
  p = snapped(handle, sampler, geometry, p);
  return is_gfx90a() ? BY_GEOMETRY(sample, p, layer, DESCRIPTORS, RGBA)
                     : sample_level_zero(image, sampler, geometry, p, layer);
}

// HIP leaves the addressing and the filter out of a buffer's sampler descriptor, but keeps what it was asked for.
// Workaround: linear-texture.
static uint sampler_of_buffer(ulong handle) {
  // Without normalised coordinates, HIP clamps where it is asked to repeat or to mirror.
  enum {
    ALWAYS = ADDRESS_EDGE << 4 * HIP_CLAMP | ADDRESS_BORDER << 4 * HIP_BORDER,
    NORMALIZED = ALWAYS | ADDRESS_REPEAT << 4 * HIP_WRAP | ADDRESS_MIRROR << 4 * HIP_MIRROR
  };
  const bool is_normalized = !(sampler_descriptor(handle).s0 & FORCE_UNNORMALIZED);
  const uint mode = (is_normalized ? NORMALIZED : ALWAYS) >> 4 * object_of(handle)->address_modes[0] & 7;
  return is_normalized * SAMPLER_NORMALIZED | (object_of(handle)->filter_mode & HIP_LINEAR) * SAMPLER_LINEAR |
         mode << 2;
}

// Outside the buffer a load gives zero, which is the border.
static float4 fetch_tap(ulong handle, taps axis, int tap) {
  const int inside =
      __builtin_elementwise_min(__builtin_elementwise_max(axis.index[tap], 0), (int)object_of(handle)->width - 1);
  return fetch_buffer(image_descriptor(handle).lo, axis.is_border[tap] ? -1 : inside, 0, 0, 0);
}

// A line in plain memory is a buffer, which the texture unit does not sample.
static float4 sample_buffer(ulong handle, float x, bool has_integers) {
  require_images();
  const uint sampler = sampler_of_buffer(handle) & ~(has_integers ? SAMPLER_LINEAR : 0);
  const taps axis = taps_at(x, object_of(handle)->width, sampler);
  const float4 first = fetch_tap(handle, axis, 0);
  if (!(sampler & SAMPLER_LINEAR))
    return first;
  return multiply_add(fetch_tap(handle, axis, 1), (float4)axis.second_weight, first * (1 - axis.second_weight));
}

static float4 sample_bindless(ulong handle, image_geometry geometry, float3 p, float layer, bool has_integers) {
  if (geometry == IMAGE_1D && is_buffer(image_descriptor(handle)))
    return sample_buffer(handle, p.x, has_integers);
  return sample(handle, sampler_descriptor(handle), geometry, p, layer);
}

static EXTENDED float4 sample_level(uint8 image, uint4 sampler, image_geometry geometry, float3 p, float level) {
  return geometry == IMAGE_1D   ? sample_l_1d(RGBA, p.x, level, DESCRIPTORS)
         : geometry == IMAGE_2D ? sample_l_2d(RGBA, p.x, p.y, level, DESCRIPTORS)
                                : sample_l_3d(RGBA, p.x, p.y, p.z, level, DESCRIPTORS);
}

static EXTENDED float4 sample_gradient(uint8 image, uint4 sampler, image_geometry geometry, float3 p, float3 dx,
                                       float3 dy) {
  return geometry == IMAGE_1D   ? sample_d_1d(RGBA, dx.x, dy.x, p.x, DESCRIPTORS)
         : geometry == IMAGE_2D ? sample_d_2d(RGBA, dx.x, dx.y, dy.x, dy.y, p.x, p.y, DESCRIPTORS)
                                : sample_d_3d(RGBA, dx.x, dx.y, dx.z, dy.x, dy.y, dy.z, p.x, p.y, p.z, DESCRIPTORS);
}

static EXTENDED float4 gather(uint8 image, uint4 sampler, float2 p, uint channel) {
  return channel == 1   ? gather4_lz_2d(2, p.x, p.y, DESCRIPTORS)
         : channel == 2 ? gather4_lz_2d(4, p.x, p.y, DESCRIPTORS)
         : channel == 3 ? gather4_lz_2d(8, p.x, p.y, DESCRIPTORS)
                        : gather4_lz_2d(1, p.x, p.y, DESCRIPTORS);
}

// What the runtime would have made of an accessor's sampler. Its border is zero.
static uint4 build_sampler(uint sampler) {
  enum {
    MODES = CLAMP_LAST_TEXEL << 4 * ADDRESS_NONE | CLAMP_LAST_TEXEL << 4 * ADDRESS_EDGE |
            CLAMP_BORDER << 4 * ADDRESS_BORDER | WRAP << 4 * ADDRESS_REPEAT | MIRROR << 4 * ADDRESS_MIRROR
  };
  return (uint4)((MODES >> 4 * addressing_of(sampler) & 7) * EVERY_AXIS |
                     (sampler & SAMPLER_NORMALIZED ? 0 : FORCE_UNNORMALIZED),
                 0, sampler & SAMPLER_LINEAR ? BILINEAR_MAGNIFICATION | BILINEAR_MINIFICATION : 0, 0);
}

#define TYPES ACCESSOR_TYPES
#define WIDTHS WIDTH(4)
#define BODY "amdgcn-amdhsa/image/sample.inc"
#include "libspirv/support/for_each_type.h"
