// One texel of an unsampled image whose format is TN. These read and write memory. No cubes: a face is a layer.
TN RETURNING(target_load, TN)(ulong image, image_geometry geometry, int3 p, uint layer);
OVERLOAD void target_store(ulong image, image_geometry geometry, int3 p, uint layer, TN texel);
