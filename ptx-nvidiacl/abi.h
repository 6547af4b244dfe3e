// See libspirv/target/abi.h.

#pragma once

#include "libspirv/support/types.h"

#define HAS_PRIVATE_POINTERS 0

typedef void *event_word;
typedef ulong image_word;
typedef uint sampler_word;

#define SAMPLED_IMAGE_MEMBERS                                                                                          \
  image_word image;                                                                                                    \
  sampler_word sampler;
#define JOIN_SAMPLED_IMAGE(image, sampler) {image, sampler}
#define IMAGE_OF(sampled) (sampled).image
#define SAMPLER_OF(sampled) (sampled).sampler
