#pragma once

#include "libspirv/support/types.h"

// Whether a product of 24-bit factors is cheaper than a full one.
bool target_has_mul24(void);
