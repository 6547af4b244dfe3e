// How DPC++ passes things on a target. The build names the target's own abi.h, which defines:
//
// - the types `event_word`, `image_word` and `sampler_word`, which hold an event, an accessor's image and its sampler;
// - SAMPLED_IMAGE_MEMBERS, which hold the last two together, JOIN_SAMPLED_IMAGE(image, sampler), which is their
//   initialiser, and IMAGE_OF(sampled) and SAMPLER_OF(sampled);
// - HAS_PRIVATE_POINTERS, which is 0 where a private pointer is a generic one.

#pragma once

#include "libspirv/support/types.h"

#include TARGET_ABI_HEADER
