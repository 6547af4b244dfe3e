// The texture instructions with one destination type, DTYPE. A three-element operand is padded to four, and the
// hardware ignores the fourth.

// tex.geom.v4.dtype.f32 d, [a, c]; PTX 3.1, sm_20
TN RETURNING(target_sample, T)(ulong image, image_geometry geometry, float3 p, uint layer) {
  T r, g, b, a;
  switch (geometry) {
  case IMAGE_1D:
    __asm__("tex.1d.v4" DTYPE ".f32 {%0, %1, %2, %3}, [%4, {%5}];" : RGBA : "l"(image), "f"(p.x), READS_IMAGE);
    break;
  case IMAGE_2D:
    __asm__("tex.2d.v4" DTYPE ".f32 {%0, %1, %2, %3}, [%4, {%5, %6}];"
            : RGBA
            : "l"(image), "f"(p.x), "f"(p.y), READS_IMAGE);
    break;
  case IMAGE_3D:
    __asm__("tex.3d.v4" DTYPE ".f32 {%0, %1, %2, %3}, [%4, {%5, %6, %7, %7}];"
            : RGBA
            : "l"(image), "f"(p.x), "f"(p.y), "f"(p.z), READS_IMAGE);
    break;
  case IMAGE_1D_ARRAY:
    __asm__("tex.a1d.v4" DTYPE ".f32 {%0, %1, %2, %3}, [%4, {%5, %6}];"
            : RGBA
            : "l"(image), "r"(layer), "f"(p.x), READS_IMAGE);
    break;
  case IMAGE_2D_ARRAY:
    __asm__("tex.a2d.v4" DTYPE ".f32 {%0, %1, %2, %3}, [%4, {%5, %6, %7, %7}];"
            : RGBA
            : "l"(image), "r"(layer), "f"(p.x), "f"(p.y), READS_IMAGE);
    break;
  case IMAGE_CUBE:
    __asm__("tex.cube.v4" DTYPE ".f32 {%0, %1, %2, %3}, [%4, {%5, %6, %7, %7}];"
            : RGBA
            : "l"(image), "f"(p.x), "f"(p.y), "f"(p.z), READS_IMAGE);
    break;
  }
  return (TN)(r, g, b, a);
}

// tex.geom.v4.dtype.s32 d, [a, c]; PTX 3.1, sm_20
TN RETURNING(target_fetch, T)(ulong image, image_geometry geometry, int3 p, uint layer) {
  T r, g, b, a;
  switch (geometry) {
  case IMAGE_1D:
    __asm__("tex.1d.v4" DTYPE ".s32 {%0, %1, %2, %3}, [%4, {%5}];" : RGBA : "l"(image), "r"(p.x), READS_IMAGE);
    break;
  case IMAGE_2D:
    __asm__("tex.2d.v4" DTYPE ".s32 {%0, %1, %2, %3}, [%4, {%5, %6}];"
            : RGBA
            : "l"(image), "r"(p.x), "r"(p.y), READS_IMAGE);
    break;
  case IMAGE_3D:
    __asm__("tex.3d.v4" DTYPE ".s32 {%0, %1, %2, %3}, [%4, {%5, %6, %7, %7}];"
            : RGBA
            : "l"(image), "r"(p.x), "r"(p.y), "r"(p.z), READS_IMAGE);
    break;
  case IMAGE_1D_ARRAY:
    __asm__("tex.a1d.v4" DTYPE ".s32 {%0, %1, %2, %3}, [%4, {%5, %6}];"
            : RGBA
            : "l"(image), "r"(layer), "r"(p.x), READS_IMAGE);
    break;
  case IMAGE_2D_ARRAY:
    __asm__("tex.a2d.v4" DTYPE ".s32 {%0, %1, %2, %3}, [%4, {%5, %6, %7, %7}];"
            : RGBA
            : "l"(image), "r"(layer), "r"(p.x), "r"(p.y), READS_IMAGE);
    break;
  default:
    __builtin_unreachable();
  }
  return (TN)(r, g, b, a);
}

// tex.level.geom.v4.dtype.f32 d, [a, c], lod; PTX 3.1, sm_20
TN RETURNING(target_sample_level, T)(ulong image, image_geometry geometry, float3 p, float level) {
  T r, g, b, a;
  switch (geometry) {
  case IMAGE_1D:
    __asm__("tex.level.1d.v4" DTYPE ".f32 {%0, %1, %2, %3}, [%4, {%5}], %6;"
            : RGBA
            : "l"(image), "f"(p.x), "f"(level), READS_IMAGE);
    break;
  case IMAGE_2D:
    __asm__("tex.level.2d.v4" DTYPE ".f32 {%0, %1, %2, %3}, [%4, {%5, %6}], %7;"
            : RGBA
            : "l"(image), "f"(p.x), "f"(p.y), "f"(level), READS_IMAGE);
    break;
  case IMAGE_3D:
    __asm__("tex.level.3d.v4" DTYPE ".f32 {%0, %1, %2, %3}, [%4, {%5, %6, %7, %7}], %8;"
            : RGBA
            : "l"(image), "f"(p.x), "f"(p.y), "f"(p.z), "f"(level), READS_IMAGE);
    break;
  default:
    __builtin_unreachable();
  }
  return (TN)(r, g, b, a);
}

// tex.grad.geom.v4.dtype.f32 d, [a, c], dPdx, dPdy; PTX 3.1, sm_20
TN RETURNING(target_sample_gradient, T)(ulong image, image_geometry geometry, float3 p, float3 dx, float3 dy) {
  T r, g, b, a;
  switch (geometry) {
  case IMAGE_1D:
    __asm__("tex.grad.1d.v4" DTYPE ".f32 {%0, %1, %2, %3}, [%4, {%5}], {%6}, {%7};"
            : RGBA
            : "l"(image), "f"(p.x), "f"(dx.x), "f"(dy.x), READS_IMAGE);
    break;
  case IMAGE_2D:
    __asm__("tex.grad.2d.v4" DTYPE ".f32 {%0, %1, %2, %3}, [%4, {%5, %6}], {%7, %8}, {%9, %10};"
            : RGBA
            : "l"(image), "f"(p.x), "f"(p.y), "f"(dx.x), "f"(dx.y), "f"(dy.x), "f"(dy.y), READS_IMAGE);
    break;
  case IMAGE_3D:
    __asm__("tex.grad.3d.v4" DTYPE ".f32 {%0, %1, %2, %3}, [%4, {%5, %6, %7, %7}], "
            "{%8, %9, %10, %10}, {%11, %12, %13, %13};"
            : RGBA
            : "l"(image), "f"(p.x), "f"(p.y), "f"(p.z), "f"(dx.x), "f"(dx.y), "f"(dx.z), "f"(dy.x), "f"(dy.y),
              "f"(dy.z), READS_IMAGE);
    break;
  default:
    __builtin_unreachable();
  }
  return (TN)(r, g, b, a);
}

// tld4.comp.2d.v4.dtype.f32 d, [a, c]; PTX 3.1, sm_20
TN RETURNING(target_gather, T)(ulong image, float2 p, uint channel) {
  T r, g, b, a;
  switch (channel) {
  default:
    __asm__("tld4.r.2d.v4" DTYPE ".f32 {%0, %1, %2, %3}, [%4, {%5, %6}];"
            : RGBA
            : "l"(image), "f"(p.x), "f"(p.y), READS_IMAGE);
    break;
  case 1:
    __asm__("tld4.g.2d.v4" DTYPE ".f32 {%0, %1, %2, %3}, [%4, {%5, %6}];"
            : RGBA
            : "l"(image), "f"(p.x), "f"(p.y), READS_IMAGE);
    break;
  case 2:
    __asm__("tld4.b.2d.v4" DTYPE ".f32 {%0, %1, %2, %3}, [%4, {%5, %6}];"
            : RGBA
            : "l"(image), "f"(p.x), "f"(p.y), READS_IMAGE);
    break;
  case 3:
    __asm__("tld4.a.2d.v4" DTYPE ".f32 {%0, %1, %2, %3}, [%4, {%5, %6}];"
            : RGBA
            : "l"(image), "f"(p.x), "f"(p.y), READS_IMAGE);
    break;
  }
  return (TN)(r, g, b, a);
}
