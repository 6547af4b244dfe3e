// Rounds to a bfloat16.
OVERLOAD bool target_try_to_bfloat(ushort *result, T x, rounding mode);
// Rounds a bfloat16 to an integer.
OVERLOAD bool target_try_from_bfloat(T *result, ushort x, rounding mode);
