#define TEXEL VECTOR(SAMPLE_OF(T), 4)

#if IS(T, SAMPLE_TYPES)
TN TYPED(libspirv_sample)(ulong texture, libspirv_geometry geometry, float x, float y, float z) {
  return RETURNING(target_sample, T)(texture, GEOMETRY, (float3)(x, y, z), z);
}

TN TYPED(libspirv_fetch)(ulong texture, libspirv_geometry geometry, int x, int y, int z) {
  return RETURNING(target_fetch, T)(texture, GEOMETRY, (int3)(x, y, z), z);
}

TN TYPED(libspirv_sample_level)(ulong texture, libspirv_geometry geometry, float x, float y, float z, float level) {
  return RETURNING(target_sample_level, T)(texture, GEOMETRY, (float3)(x, y, z), level);
}

TN TYPED(libspirv_sample_gradient)(ulong texture, libspirv_geometry geometry, float x, float y, float z, float4 dx,
                                   float4 dy) {
  return RETURNING(target_sample_gradient, T)(texture, GEOMETRY, (float3)(x, y, z), dx.xyz, dy.xyz);
}

TN TYPED(libspirv_gather)(ulong texture, float x, float y, uint channel) {
  return RETURNING(target_gather, T)(texture, (float2)(x, y), channel);
}
#endif

TEXEL TYPED(libspirv_load)(ulong surface, libspirv_geometry geometry, int channels, int x, int y, int z) {
  TN texel = 0;
  if (channels == 1)
    texel.x = RETURNING(target_load, T)(surface, GEOMETRY, (int3)(x, y, z), z);
  else if (channels == 2)
    texel.xy = RETURNING(target_load, VECTOR(T, 2))(surface, GEOMETRY, (int3)(x, y, z), z);
  else
    texel = RETURNING(target_load, TN)(surface, GEOMETRY, (int3)(x, y, z), z);
  return (TEXEL)(texel.x, texel.y, texel.z, texel.w);
}

void TYPED(libspirv_store)(ulong surface, libspirv_geometry geometry, int channels, int x, int y, int z, TEXEL texel) {
  if (channels == 1)
    target_store(surface, GEOMETRY, (int3)(x, y, z), z, RETURNING(narrow, T)(texel));
  else if (channels == 2)
    target_store(surface, GEOMETRY, (int3)(x, y, z), z, RETURNING(narrow, VECTOR(T, 2))(texel));
  else
    target_store(surface, GEOMETRY, (int3)(x, y, z), z, RETURNING(narrow, TN)(texel));
}
