// The opaque types of DPC++'s declarations. A structure is mangled by its tag and passed as its members, so each can
// have both the name and the IR type that DPC++ gives it, where stock Clang's own OpenCL type has another.

#pragma once

#include "libspirv/support/types.h"

#ifdef __AMDGPU__
typedef __private void *event_word;
typedef const constant void *image_word, *sampler_word;

// A sampled image is a single pointer. An address leaves its top byte free for the sampler.
#define SAMPLED_IMAGE_MEMBERS image_word both;
#define JOIN_SAMPLED_IMAGE(image, sampler) {(image_word)((ulong)(image) | (ulong)(sampler) << 56)}
#define IMAGE_OF(sampled) ((ulong)(sampled).both << 8 >> 8)
#define SAMPLER_OF(sampled) ((uint)((ulong)(sampled).both >> 56))

#else
typedef void *event_word;
typedef ulong image_word;
typedef uint sampler_word;

#define SAMPLED_IMAGE_MEMBERS                                                                                          \
  image_word image;                                                                                                    \
  sampler_word sampler;
#define JOIN_SAMPLED_IMAGE(image, sampler) {image, sampler}
#define IMAGE_OF(sampled) (sampled).image
#define SAMPLER_OF(sampled) (sampled).sampler
#endif

typedef struct ocl_event {
  event_word unused;
} opaque_event;

struct ocl_sampler {
  sampler_word word;
};
