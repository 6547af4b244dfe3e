static OVERLOAD ushort to_bfloat(T x, rounding mode) {
  ushort result;
  if (target_try_to_bfloat(&result, x, mode))
    return result;
#if ROUNDS(T, float)
  // Two roundings in one direction give what one would. So do one to the odd neighbour and one to the nearest.
  uint bits = as_uint(target_ieee_convert_Rfloat(x, mode == TO_NEAREST_EVEN ? DOWNWARD : mode));
  if (mode == TO_NEAREST_EVEN && bits % 2 == 0)
    bits = as_uint(target_ieee_convert_Rfloat(x, UPWARD));
#else
  const uint bits = as_uint((float)x);
#endif
  if (!IS(T, FLOAT) && target_try_to_bfloat(&result, as_float(bits), mode))
    return result;
  return IS(T, FLOATS) && __builtin_isnan(as_float(bits)) ? BFLOAT_NAN : rounded_to_bfloat(bits, mode);
}

#if IS(T, INTEGERS)
static T RETURNING(from_bfloat, T)(ushort x, rounding mode) {
  T result;
  if (target_try_from_bfloat(&result, x, mode))
    return result;
  return RETURNING(target_ieee_convert, T)(__imf_bfloat162float(x), mode);
}
#endif
