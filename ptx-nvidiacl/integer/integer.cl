#include "libspirv/target/integer.h"

// ptxas builds mul24 from full multiplications.
bool target_has_mul24(void) { return false; }
