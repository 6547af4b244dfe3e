OVERLOAD TN RETURNING(__spirv_ImageRead, TN)(READABLE image, COORDINATE(int) p) {
  return RETURNING(target_load, TN)((ulong)image.handle, plain_geometry(DIMENSIONS), widen(p), 0);
}

OVERLOAD void __spirv_ImageWrite(WRITABLE image, COORDINATE(int) p, TN texel) {
  target_store((ulong)image.handle, plain_geometry(DIMENSIONS), widen(p), 0, texel);
}

// The level is always 0.
OVERLOAD TN RETURNING(__spirv_ImageSampleExplicitLod, TN)(struct SAMPLED_TAG image, COORDINATE(float) p, int, float) {
  return RETURNING(target_load_sampled, T)(IMAGE_OF(image), plain_geometry(DIMENSIONS), SAMPLER_OF(image), widen(p));
}

// Whole coordinates are neither normalised nor filtered.
OVERLOAD TN RETURNING(__spirv_ImageSampleExplicitLod, TN)(struct SAMPLED_TAG image, COORDINATE(int) p, int, float) {
  return RETURNING(target_load_sampled, T)(IMAGE_OF(image), plain_geometry(DIMENSIONS),
                                           SAMPLER_OF(image) & ~(SAMPLER_NORMALIZED | SAMPLER_LINEAR),
                                           __builtin_convertvector(widen(p), float3));
}
