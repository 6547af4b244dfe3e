// Narrow elements travel several to a word.
OVERLOAD TN __spirv_SubgroupShuffleINTEL(TN x, uint lane) {
#if N == 1
  return shuffle_lanes(EVERY_LANE, x, lane);
#elif N * BITS(T) == 16
  return BIT_CAST(TN, shuffle_lanes(EVERY_LANE, as_ushort(x), lane));
#elif N * BITS(T) == 24 || N * BITS(T) == 32
  return BIT_CAST(TN, shuffle_lanes(EVERY_LANE, as_uint(x), lane));
#elif N == 3
  return (TN)(__spirv_SubgroupShuffleINTEL(x.xy, lane), __spirv_SubgroupShuffleINTEL(x.z, lane));
#else
  return (TN)(__spirv_SubgroupShuffleINTEL(x.lo, lane), __spirv_SubgroupShuffleINTEL(x.hi, lane));
#endif
}

OVERLOAD TN __spirv_SubgroupShuffleXorINTEL(TN x, uint flip) {
  return __spirv_SubgroupShuffleINTEL(x, target_lane_id() ^ flip);
}

// Element `index` of the two sub-groups' worth of values that `first` and `second` make end to end.
static OVERLOAD TN shuffle_pair(TN first, TN second, uint index) {
  const uint lane = index % target_num_lanes();
  const TN from_first = __spirv_SubgroupShuffleINTEL(first, lane),
           from_second = __spirv_SubgroupShuffleINTEL(second, lane);
  return index < target_num_lanes() ? from_first : from_second;
}

OVERLOAD TN __spirv_SubgroupShuffleDownINTEL(TN current, TN next, uint delta) {
  return shuffle_pair(current, next, target_lane_id() + delta);
}

OVERLOAD TN __spirv_SubgroupShuffleUpINTEL(TN previous, TN current, uint delta) {
  return shuffle_pair(previous, current, target_num_lanes() + target_lane_id() - delta);
}

#if N == 1
OVERLOAD T __spirv_GroupNonUniformShuffle(int, T x, uint lane) { return shuffle_lanes(EVERY_LANE, x, lane); }
#endif
