// Bit n of `corner` chooses the tap on axis n.
static TN RETURNING(texel_at, T)(ulong image, image_geometry geometry, const taps axes[3], int corner) {
  const int x = corner & 1, y = corner >> 1 & 1, z = corner >> 2;
  if (axes[0].is_border[x] || axes[1].is_border[y] || axes[2].is_border[z])
    return 0;
  return RETURNING(target_load, TN)(image, geometry, (int3)(axes[0].index[x], axes[1].index[y], axes[2].index[z]), 0);
}

TN RETURNING(target_load_sampled, T)(ulong image, image_geometry geometry, uint sampler, float3 p) {
  if (IS(T, INTEGERS))
    sampler &= ~SAMPLER_LINEAR;
  const int3 size = target_image_size(image, geometry);
  const taps none = {};
  const taps axes[3] = {taps_at(p.x, size.x, sampler), geometry >= IMAGE_2D ? taps_at(p.y, size.y, sampler) : none,
                        geometry == IMAGE_3D ? taps_at(p.z, size.z, sampler) : none};
  const TN nearest = RETURNING(texel_at, T)(image, geometry, axes, 0);
  if (!(sampler & SAMPLER_LINEAR))
    return nearest;

  const int dimensions = geometry - IMAGE_1D + 1;
  float4 sum = 0;
#pragma unroll
  for (int corner = 0; corner < 1 << dimensions; ++corner) {
    float weight = 1;
#pragma unroll
    for (int axis = 0; axis < dimensions; ++axis)
      weight *= corner >> axis & 1 ? axes[axis].second_weight : 1 - axes[axis].second_weight;
    const TN texel = corner == 0 ? nearest : RETURNING(texel_at, T)(image, geometry, axes, corner);
    sum = multiply_add(CONVERT(float, texel), (float4)weight, sum);
  }
  return CONVERT(T, sum);
}
