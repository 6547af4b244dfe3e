// AMD's group of libspirv/target/optional.h, for any other target.

#include "libspirv/target/optional.h"

// On NVIDIA a shuffle would tell ptxas, but would wait for lanes that do not make the call.
uint target_uniform(uint value) { return value; }
bool target_try_rotate(uint *, uint) { return false; }
// NVIDIA's shfl.sync.down does not tell that a short warp lacks the lane.
bool target_try_fold_step(uint *, uint, int) { return false; }
bool target_has_free_zeros(void) { return false; }
uint target_sealed(uint word) { return word; }

// ptxas builds mul24 from full multiplications.
bool target_has_mul24(void) { return false; }
bool target_saturates_short_pairs(void) { return false; }
