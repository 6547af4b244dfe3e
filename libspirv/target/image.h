// What a target does with the handle of an image. Geometries and types are constants at every call.

#pragma once

#include "libspirv/support/types.h"

// Says how many elements of a coordinate count, and whether `layer` does. A cube's coordinate is a direction.
typedef enum { IMAGE_1D, IMAGE_2D, IMAGE_3D, IMAGE_1D_ARRAY, IMAGE_2D_ARRAY, IMAGE_CUBE } image_geometry;

// What a sampler returns per channel, whatever the image stores.
#define SAMPLE_TYPES (INT | UINT | FLOAT)
#define SAMPLE_OF(channel) CONCAT(SAMPLE_, channel)
#define SAMPLE_char int
#define SAMPLE_short int
#define SAMPLE_int int
#define SAMPLE_uchar uint
#define SAMPLE_ushort uint
#define SAMPLE_uint uint
#define SAMPLE_half float
#define SAMPLE_float float

#define CHANNEL_TYPES (ALL_TYPES & ~(LONG | ULONG | DOUBLE))
#define CHANNEL_COUNTS (WIDTH(1) | WIDTH(2) | WIDTH(4))

// The first `count` elements of a vector.
#define FIRST(count, vector) (vector).CONCAT(FIRST_, count)
#define FIRST_1 x
#define FIRST_2 xy
#define FIRST_3 xyz
#define FIRST_4 xyzw

// The sampler of an image accessor, as both of DPC++'s adapters pack it.
enum { SAMPLER_NORMALIZED = 1, SAMPLER_LINEAR = 2 };
typedef enum { ADDRESS_NONE, ADDRESS_EDGE, ADDRESS_BORDER, ADDRESS_REPEAT, ADDRESS_MIRROR } addressing;
static inline addressing addressing_of(uint sampler) { return sampler >> 2 & 7; }

// The texels of an accessor are four of one of these.
#define ACCESSOR_TYPES (SAMPLE_TYPES | HALF)

// Of an unsampled image. The elements beyond its dimensions may be any.
int3 target_image_size(ulong image, image_geometry geometry);

#define TYPES SAMPLE_TYPES
#define WIDTHS WIDTH(4)
#define BODY "libspirv/target/image_sampled.inc"
#include "libspirv/support/for_each_type.h"

#define TYPES CHANNEL_TYPES
#define WIDTHS CHANNEL_COUNTS
#define BODY "libspirv/target/image_unsampled.inc"
#include "libspirv/support/for_each_type.h"
