// Single texels. The hardware converts between the image's format and 32 bits a channel; outside the image a load
// gives zero and a store does nothing.

#include "amdgcn-amdhsa/image/descriptor.h"
#include "amdgcn-amdhsa/image/hardware.h"
#include "amdgcn-amdhsa/image/intrinsics.h"

static float4 load(ulong image, image_geometry geometry, int3 p, uint layer) {
  require_images();
  return BY_GEOMETRY(load, p, layer, TEXEL_ARGUMENTS(image_descriptor(image)), RGBA);
}

static void store(ulong image, image_geometry geometry, int3 p, uint layer, float4 texel) {
  require_images();
  BY_GEOMETRY(store, p, layer, TEXEL_ARGUMENTS(image_descriptor(image)), texel, RGBA);
}

static float4 fetch(ulong image, image_geometry geometry, int3 p, uint layer) {
  require_images();
  const uint8 descriptor = image_descriptor(image);
  if (geometry == IMAGE_1D && is_buffer(descriptor))
    return fetch_buffer(descriptor.lo, p.x, 0, 0, 0);
  return BY_GEOMETRY(fetch, p, layer, TEXEL_ARGUMENTS(descriptor), RGBA);
}

// Each field holds one less than the size. That of the width moves between generations, so the runtime repeats it.
int3 target_image_size(ulong image, image_geometry) {
  const uint8 descriptor = image_descriptor(image);
  return (int3)(((const constant image_object *)image)->width, (descriptor.s2 >> 14 & 0x3FFF) + 1,
                (descriptor.s4 & 0x1FFF) + 1);
}

#define TYPES CHANNEL_TYPES
#define WIDTHS CHANNEL_COUNTS
#define BODY "amdgcn-amdhsa/image/texel.inc"
#include "libspirv/support/for_each_type.h"
