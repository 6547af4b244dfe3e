// What the HIP runtime keeps behind the handle of an image. docs/images.md has the sources.

#pragma once

#include "libspirv/target/image.h"

typedef struct {
  // For a line in plain memory, the first four words describe a buffer instead.
  uint8 image;
  uint channel_type, channel_order, width, unused;
  // Only a sampled image has the rest.
  uint4 sampler;
  uint others[24];
  // The start of the hipTextureDesc that it was made with.
  uint address_modes[3], filter_mode;
} image_object;

// HSA's numbers, for what HIP can make a surface of.
// Workaround: normalized-surfaces.
enum { SIGNED_INT8 = 8, SIGNED_INT16 = 9, UNSIGNED_INT8 = 11, UNSIGNED_INT16 = 12, HALF_FLOAT = 14 };
enum { ORDER_R = 1, ORDER_RG = 3, ORDER_RGBA = 8 };

// hipTextureAddressMode and hipTextureFilterMode.
enum { HIP_WRAP = 0, HIP_CLAMP = 1, HIP_MIRROR = 2, HIP_BORDER = 3, HIP_LINEAR = 1 };

static inline const constant image_object *object_of(ulong handle) { return (const constant image_object *)handle; }

static inline uint8 image_descriptor(ulong handle) {
  typedef uint8 __attribute__((aligned(4))) unaligned;
  return *(const constant unaligned *)handle;
}

static inline uint4 sampler_descriptor(ulong handle) {
  typedef uint4 __attribute__((aligned(4))) unaligned;
  return *(const constant unaligned *)(handle + __builtin_offsetof(image_object, sampler));
}

// Every type of image has the top bit of its fourth word set.
static inline bool is_buffer(uint8 descriptor) { return (int)descriptor.s3 >= 0; }

// The fields of a sampler's first word, and of its third. The three axes each have an addressing mode.
enum { WRAP = 0, MIRROR = 1, CLAMP_LAST_TEXEL = 2, CLAMP_BORDER = 6, EVERY_AXIS = 0111, FORCE_UNNORMALIZED = 1 << 15 };
enum { BILINEAR_MAGNIFICATION = 1 << 20, BILINEAR_MINIFICATION = 1 << 22 };
