// The bindless image builtins: every texel type and dimension, over the target's texel primitives.

#include "generic/image/coordinates.h"

#define TYPES CHANNEL_TYPES
#define WIDTHS CHANNEL_COUNTS
#define BODY "generic/image/bindless_texel.inc"
#include "libspirv/support/for_each_type.h"
