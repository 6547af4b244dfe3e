// The opaque types of DPC++'s declarations. A structure is mangled by its tag and passed as its members, so each can
// have both the name and the IR type that DPC++ gives it, where stock Clang's own OpenCL type has another.

#pragma once

#include "libspirv/target/abi.h"

typedef struct ocl_event {
  event_word unused;
} opaque_event;

struct ocl_sampler {
  sampler_word word;
};
