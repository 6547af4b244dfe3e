#include "libspirv/target/optional.h"

// v_mul_i32_i24 and its kin run at four times the rate of v_mul_lo_u32.
bool target_has_mul24(void) { return true; }
