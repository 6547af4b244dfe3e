// The bindless builtins for one texel type, TN.

#define SAMPLE SAMPLE_OF(T)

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
