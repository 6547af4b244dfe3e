#pragma once

#include "libspirv/support/types.h"

// The asm constraint for a value of `type`, which is passed as its bits.
#define REGISTER_OF(type) CONCAT(REGISTER_, BITS(type))
#define REGISTER_16 "h"
#define REGISTER_32 "r"
#define REGISTER_64 "l"
