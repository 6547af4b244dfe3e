// From a builtin's coordinate of 1 to 4 elements to the target interface's.

#pragma once

#include "libspirv/target/image.h"

static inline OVERLOAD int3 widen(int p) { return (int3)(p, 0, 0); }
static inline OVERLOAD int3 widen(int2 p) { return (int3)(p, 0); }
static inline OVERLOAD int3 widen(int3 p) { return p; }
static inline OVERLOAD int3 widen(int4 p) { return p.xyz; }
static inline OVERLOAD float3 widen(float p) { return (float3)(p, 0, 0); }
static inline OVERLOAD float3 widen(float2 p) { return (float3)(p, 0); }
static inline OVERLOAD float3 widen(float3 p) { return p; }
static inline OVERLOAD float3 widen(float4 p) { return p.xyz; }

static inline image_geometry plain_geometry(int dimensions) {
  return dimensions == 1 ? IMAGE_1D : dimensions == 2 ? IMAGE_2D : IMAGE_3D;
}

static inline image_geometry array_geometry(int dimensions) {
  return dimensions == 1 ? IMAGE_1D_ARRAY : IMAGE_2D_ARRAY;
}
