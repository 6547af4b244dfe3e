// What a target does with a bindless image handle. Geometries and types are constants at every call.

#pragma once

#include "libspirv/support/types.h"

// Says how many elements of a coordinate count, and whether `layer` does. A cube's coordinate is a direction.
typedef enum { IMAGE_1D, IMAGE_2D, IMAGE_3D, IMAGE_1D_ARRAY, IMAGE_2D_ARRAY, IMAGE_CUBE } image_geometry;

// What a sampler returns per channel, whatever the image stores.
#define SAMPLE_TYPES (INT | UINT | FLOAT)

#define CHANNEL_TYPES (ALL_TYPES & ~(LONG | ULONG | DOUBLE))
#define CHANNEL_COUNTS (WIDTH(1) | WIDTH(2) | WIDTH(4))

// The first `count` channels of a four-element vector.
#define FIRST(count, vector) (vector).CONCAT(FIRST_, count)
#define FIRST_1 x
#define FIRST_2 xy
#define FIRST_4 xyzw

#define TYPES SAMPLE_TYPES
#define WIDTHS WIDTH(4)
#define BODY "libspirv/target/image_sampled.inc"
#include "libspirv/support/for_each_type.h"

#define TYPES CHANNEL_TYPES
#define WIDTHS CHANNEL_COUNTS
#define BODY "libspirv/target/image_unsampled.inc"
#include "libspirv/support/for_each_type.h"
