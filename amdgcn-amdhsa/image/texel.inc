TN RETURNING(target_load, TN)(ulong image, image_geometry geometry, int3 p, uint layer) {
  return RETURNING(narrow, TN)(BIT_CAST(VECTOR(SAMPLE_OF(T), 4), load(image, geometry, p, layer)));
}

OVERLOAD void target_store(ulong image, image_geometry geometry, int3 p, uint layer, TN texel) {
  VECTOR(T, 4) all = 0;
  FIRST(N, all) = texel;
  store(image, geometry, p, layer, as_float4((VECTOR(SAMPLE_OF(T), 4))(all.x, all.y, all.z, all.w)));
}

#if IS(T, SAMPLE_TYPES) && N == 4
TN RETURNING(target_fetch, T)(ulong image, image_geometry geometry, int3 p, uint layer) {
  return BIT_CAST(TN, fetch(image, geometry, p, layer));
}
#endif
