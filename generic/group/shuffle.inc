// The type that a TN travels as, if it is one scalar or fits a word. Any other travels in two parts.
#if N == 1
#define PACKED T
#elif N * BITS(T) == 16
#define PACKED ushort
#elif N * BITS(T) <= 32
#define PACKED uint
#endif

#ifdef PACKED
OVERLOAD TN __spirv_SubgroupShuffleINTEL(TN x, uint lane) {
  return BIT_CAST(TN, select_lane(EVERY_LANE, BIT_CAST(PACKED, x), lane));
}

OVERLOAD TN __spirv_SubgroupShuffleXorINTEL(TN x, uint flip) {
  return BIT_CAST(TN, flip_lanes(EVERY_LANE, BIT_CAST(PACKED, x), flip));
}

OVERLOAD TN __spirv_SubgroupShuffleDownINTEL(TN current, TN next, uint delta) {
  return BIT_CAST(TN, shift_lanes(BIT_CAST(PACKED, current), BIT_CAST(PACKED, next), delta));
}
#undef PACKED
#else
OVERLOAD TN __spirv_SubgroupShuffleINTEL(TN x, uint lane) {
  return (TN)(__spirv_SubgroupShuffleINTEL(LOW(x), lane), __spirv_SubgroupShuffleINTEL(HIGH(x), lane));
}

OVERLOAD TN __spirv_SubgroupShuffleXorINTEL(TN x, uint flip) {
  return (TN)(__spirv_SubgroupShuffleXorINTEL(LOW(x), flip), __spirv_SubgroupShuffleXorINTEL(HIGH(x), flip));
}

OVERLOAD TN __spirv_SubgroupShuffleDownINTEL(TN current, TN next, uint delta) {
  return (TN)(__spirv_SubgroupShuffleDownINTEL(LOW(current), LOW(next), delta),
              __spirv_SubgroupShuffleDownINTEL(HIGH(current), HIGH(next), delta));
}
#endif

OVERLOAD TN __spirv_SubgroupShuffleUpINTEL(TN previous, TN current, uint delta) {
  return __spirv_SubgroupShuffleDownINTEL(previous, current, target_num_lanes() - delta);
}

#if N == 1
OVERLOAD T __spirv_GroupNonUniformShuffle(int, T x, uint lane) { return __spirv_SubgroupShuffleINTEL(x, lane); }
#endif
