OVERLOAD TN __spirv_SubgroupShuffleINTEL(TN x, uint lane);

// The released DPC++ has the scalar one too.
#if N > 1
OVERLOAD TN __spirv_GroupNonUniformShuffle(int, TN x, uint lane) { return __spirv_SubgroupShuffleINTEL(x, lane); }
#endif

OVERLOAD TN __spirv_GroupNonUniformShuffleXor(int, TN x, uint flip) {
  return __spirv_SubgroupShuffleINTEL(x, target_lane_id() ^ flip);
}

OVERLOAD TN __spirv_GroupNonUniformShuffleUp(int, TN x, uint delta) {
  return __spirv_SubgroupShuffleINTEL(x, (target_lane_id() - delta) % target_num_lanes());
}

OVERLOAD TN __spirv_GroupNonUniformShuffleDown(int, TN x, uint delta) {
  return __spirv_SubgroupShuffleINTEL(x, (target_lane_id() + delta) % target_num_lanes());
}
