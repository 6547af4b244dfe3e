// For the pairs of types that round, and never in the default mode. An integer that is out of range may be any.
OVERLOAD T RETURNING(target_convert, T)(int x, rounding mode);
OVERLOAD T RETURNING(target_convert, T)(uint x, rounding mode);
OVERLOAD T RETURNING(target_convert, T)(long x, rounding mode);
OVERLOAD T RETURNING(target_convert, T)(ulong x, rounding mode);
OVERLOAD T RETURNING(target_convert, T)(half x, rounding mode);
OVERLOAD T RETURNING(target_convert, T)(float x, rounding mode);
OVERLOAD T RETURNING(target_convert, T)(double x, rounding mode);
