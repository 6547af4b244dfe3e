#if ROUNDS(S, T)

// A rounding to an integer is spelt .rni, and one to a float .rn.
#if IS(T, FLOATS)
#define WHOLE ""
#else
#define WHOLE "i"
#endif

// cvt.rnd{.ftz}.dtype.atype d, a; PTX 1.0
#define CVT(modifiers)                                                                                                 \
  __asm__("cvt" modifiers PTX_TYPE(T) PTX_TYPE(S) " %0, %1;"                                                           \
          : "=" REGISTER_OF(T)(result)                                                                                 \
          : REGISTER_OF(S)(BIT_CAST(UNSIGNED(S), x)))

// CUDA flushes in the conversions that can meet a subnormal float, but for those to half.
#define CVT_ROUNDING(direction)                                                                                        \
  do {                                                                                                                 \
    if ((IS(S, FLOAT) ? IS(T, INTEGERS) : IS(S, DOUBLE) && IS(T, FLOAT)) && flushes_to_zero())                         \
      CVT(direction WHOLE ".ftz");                                                                                     \
    else                                                                                                               \
      CVT(direction WHOLE);                                                                                            \
  } while (0)

OVERLOAD T RETURNING(target_convert, T)(S x, rounding mode) {
  UNSIGNED(T) result;
  if (mode == UPWARD)
    CVT_ROUNDING(".rp");
  else if (mode == DOWNWARD)
    CVT_ROUNDING(".rm");
  else if (mode == TOWARD_ZERO)
    CVT_ROUNDING(".rz");
  else
    CVT_ROUNDING(".rn");
  return BIT_CAST(T, result);
}

#undef WHOLE
#endif
