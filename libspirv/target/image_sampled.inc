// A sampled image does not change during a kernel, so all of these are pure.

// The base level at `p`, through the image's sampler. Every geometry.
TN RETURNING(target_sample, T)(ulong image, image_geometry geometry, float3 p, uint layer);

// One texel of the base level, unfiltered. No cubes.
TN RETURNING(target_fetch, T)(ulong image, image_geometry geometry, int3 p, uint layer);

// A mipmap, at a level or at the level that the derivatives of `p` select. 1D, 2D and 3D.
TN RETURNING(target_sample_level, T)(ulong image, image_geometry geometry, float3 p, float level);
TN RETURNING(target_sample_gradient, T)(ulong image, image_geometry geometry, float3 p, float3 dx, float3 dy);

// One channel of the four texels that a linear filter would blend at `p`, in the order (x0, y1), (x1, y1), (x1, y0),
// (x0, y0). 2D only; `channel` is 0 to 3.
TN RETURNING(target_gather, T)(ulong image, float2 p, uint channel);
