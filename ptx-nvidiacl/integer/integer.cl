#include "libspirv/target/optional.h"

// ptxas does neg.s16 in 32 bits, and then takes the result to fit 16.
// Workaround: negated-short.
bool target_negates_shorts(void) { return false; }
