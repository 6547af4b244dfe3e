READABLE { image_word handle; };
WRITABLE { image_word handle; };
struct SAMPLED_TAG {
  SAMPLED_IMAGE_MEMBERS
};

OVERLOAD struct SAMPLED_TAG RETURNING(__spirv_SampledImage, SAMPLED_TAG)(READABLE image, struct ocl_sampler sampler) {
  return (struct SAMPLED_TAG)JOIN_SAMPLED_IMAGE(image.handle, sampler.word);
}

#define SIZE VECTOR(int, DIMENSIONS)

OVERLOAD SIZE RETURNING(__spirv_ImageQuerySize, SIZE)(READABLE image) {
  return FIRST(DIMENSIONS, target_image_size((ulong)image.handle, plain_geometry(DIMENSIONS)));
}

OVERLOAD SIZE RETURNING(__spirv_ImageQuerySize, SIZE)(WRITABLE image) {
  return FIRST(DIMENSIONS, target_image_size((ulong)image.handle, plain_geometry(DIMENSIONS)));
}

#define TYPES ACCESSOR_TYPES
#define WIDTHS WIDTH(4)
#define BODY "generic/image/accessor_texel.inc"
#include "libspirv/support/for_each_type.h"

#undef SIZE
#undef DIMENSIONS
