// The bindless builtins for one texel type, TN, and one number of DIMENSIONS.

#define INDEX VECTOR(int, DIMENSIONS)
#define POINT VECTOR(float, DIMENSIONS)
#define NARROW RETURNING(narrow, TN)

OVERLOAD TN RETURNING(__spirv_ImageFetch, TN)(ulong image, INDEX p) {
  return RETURNING(target_load, TN)(image, plain_geometry(DIMENSIONS), widen(p), 0);
}

OVERLOAD void __spirv_ImageWrite(ulong image, INDEX p, TN texel) {
  target_store(image, plain_geometry(DIMENSIONS), widen(p), 0, texel);
}

OVERLOAD TN RETURNING(__spirv_SampledImageFetch, TN)(ulong image, INDEX p) {
  return NARROW(RETURNING(target_fetch, SAMPLE)(image, plain_geometry(DIMENSIONS), widen(p), 0));
}

OVERLOAD TN RETURNING(__spirv_ImageRead, TN)(ulong image, POINT p) {
  return NARROW(RETURNING(target_sample, SAMPLE)(image, plain_geometry(DIMENSIONS), widen(p), 0));
}

// The unnamed image-operands mask only repeats which of the two overloads this is.
OVERLOAD TN RETURNING(__spirv_ImageSampleExplicitLod, TN)(ulong image, POINT p, int, float level) {
  return NARROW(RETURNING(target_sample_level, SAMPLE)(image, plain_geometry(DIMENSIONS), widen(p), level));
}

OVERLOAD TN RETURNING(__spirv_ImageSampleExplicitLod, TN)(ulong image, POINT p, int, POINT dx, POINT dy) {
  return NARROW(
      RETURNING(target_sample_gradient, SAMPLE)(image, plain_geometry(DIMENSIONS), widen(p), widen(dx), widen(dy)));
}

#if DIMENSIONS < 3
OVERLOAD TN RETURNING(__spirv_ImageArrayFetch, TN)(ulong image, INDEX p, int layer) {
  return RETURNING(target_load, TN)(image, array_geometry(DIMENSIONS), widen(p), layer);
}

OVERLOAD void __spirv_ImageArrayWrite(ulong image, INDEX p, int layer, TN texel) {
  target_store(image, array_geometry(DIMENSIONS), widen(p), layer, texel);
}

OVERLOAD TN RETURNING(__spirv_SampledImageArrayFetch, TN)(ulong image, INDEX p, int layer) {
  return NARROW(RETURNING(target_fetch, SAMPLE)(image, array_geometry(DIMENSIONS), widen(p), layer));
}

OVERLOAD TN RETURNING(__spirv_ImageArrayRead, TN)(ulong image, POINT p, int layer) {
  return NARROW(RETURNING(target_sample, SAMPLE)(image, array_geometry(DIMENSIONS), widen(p), layer));
}
#endif

#undef NARROW
#undef POINT
#undef INDEX
#undef DIMENSIONS
