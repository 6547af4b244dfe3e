// See libspirv/target/abi.h.

#pragma once

#include "libspirv/support/types.h"

#define HAS_PRIVATE_POINTERS 1

typedef __private void *event_word;
typedef const constant void *image_word, *sampler_word;

// A sampled image is a single pointer. An address leaves its top byte free for the sampler.
#define SAMPLED_IMAGE_MEMBERS image_word both;
#define JOIN_SAMPLED_IMAGE(image, sampler) {(image_word)((ulong)(image) | (ulong)(sampler) << 56)}
#define IMAGE_OF(sampled) ((ulong)(sampled).both << 8 >> 8)
#define SAMPLER_OF(sampled) ((uint)((ulong)(sampled).both >> 56))
