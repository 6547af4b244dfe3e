OVERLOAD bool target_try_to_bfloat(ushort *, T, rounding) { return false; }
OVERLOAD bool target_try_from_bfloat(T *, ushort, rounding) { return false; }
