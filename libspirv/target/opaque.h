// The opaque types of DPC++'s declarations. A structure or enumeration is mangled by its tag, so each can have both
// the name and the IR type that DPC++ gives it on this target, where stock Clang's own OpenCL type has another.

#pragma once

#include "libspirv/support/types.h"

#ifdef __AMDGPU__
// AMD's calling convention passes a structure of one member as that member.
typedef struct ocl_event {
  __private void *unused;
} opaque_event;
#else
typedef event_t opaque_event;
#endif
