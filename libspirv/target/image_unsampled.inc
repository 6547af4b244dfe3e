// Channel by channel: a vector conversion would pack 16-bit channels that most callers unpack again.
static inline TN RETURNING(narrow, TN)(VECTOR(SAMPLE_OF(T), 4) sample) {
  return FIRST(N, (VECTOR(T, 4))((T)sample.x, (T)sample.y, (T)sample.z, (T)sample.w));
}

// One texel of an unsampled image whose format is TN. These read and write memory. No cubes: a face is a layer.
TN RETURNING(target_load, TN)(ulong image, image_geometry geometry, int3 p, uint layer);
OVERLOAD void target_store(ulong image, image_geometry geometry, int3 p, uint layer, TN texel);

#if IS(T, ACCESSOR_TYPES) && N == 4
// Such an image at `p`, through the sampler of an accessor. 1D, 2D and 3D. Integers are never filtered.
TN RETURNING(target_load_sampled, T)(ulong image, image_geometry geometry, uint sampler, float3 p);
#endif
