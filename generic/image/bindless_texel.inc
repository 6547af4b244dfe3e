// The bindless builtins for one texel type, TN.

// A sampler widens every channel to 32 bits.
#if IS(T, FLOATS)
#define SAMPLE float
#elif IS(T, SIGNED_INTEGERS)
#define SAMPLE int
#else
#define SAMPLE uint
#endif

static TN RETURNING(narrow, TN)(VECTOR(SAMPLE, 4) sample) {
  // Channel by channel: a vector conversion would pack 16-bit channels that most callers unpack again.
  return FIRST(N, (VECTOR(T, 4))((T)sample.x, (T)sample.y, (T)sample.z, (T)sample.w));
}

#define DIMENSIONS 1
#include "generic/image/bindless_dimension.inc"
#define DIMENSIONS 2
#include "generic/image/bindless_dimension.inc"
#define DIMENSIONS 3
#include "generic/image/bindless_dimension.inc"

OVERLOAD TN RETURNING(__spirv_ImageSampleCubemap, TN)(ulong image, float3 direction) {
  return RETURNING(narrow, TN)(RETURNING(target_sample, SAMPLE)(image, IMAGE_CUBE, direction, 0));
}

#if IS(T, SAMPLE_TYPES) && N == 4
OVERLOAD TN RETURNING(__spirv_SampledImageGather, TN)(ulong image, float2 p, uint channel) {
  return RETURNING(target_gather, T)(image, p, channel);
}
#endif

#undef SAMPLE
