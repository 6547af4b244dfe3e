OVERLOAD TN __spirv_SubgroupShuffleINTEL(TN x, uint lane), __spirv_SubgroupShuffleXorINTEL(TN x, uint flip);
OVERLOAD TN __spirv_SubgroupShuffleUpINTEL(TN, TN, uint delta), __spirv_SubgroupShuffleDownINTEL(TN, TN, uint delta);

// The released DPC++ has the scalar one too.
#if N > 1
OVERLOAD TN __spirv_GroupNonUniformShuffle(int, TN x, uint lane) { return __spirv_SubgroupShuffleINTEL(x, lane); }
#endif

OVERLOAD TN __spirv_GroupNonUniformShuffleXor(int, TN x, uint flip) { return __spirv_SubgroupShuffleXorINTEL(x, flip); }

OVERLOAD TN __spirv_GroupNonUniformShuffleUp(int, TN x, uint delta) {
  return __spirv_SubgroupShuffleUpINTEL(x, x, delta);
}

OVERLOAD TN __spirv_GroupNonUniformShuffleDown(int, TN x, uint delta) {
  return __spirv_SubgroupShuffleDownINTEL(x, x, delta);
}
