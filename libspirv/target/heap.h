// The heap that the vendor's driver keeps for kernels. What one kernel allocates, a later one may use and free.

#pragma once

#include "libspirv/support/types.h"

// A global address that is a multiple of 16, or zero if there is no room.
ulong target_allocate(ulong bytes);
// Gives back what target_allocate returned. Zero does nothing.
void target_release(ulong address);

// `x`, in a way that the optimiser cannot see through.
ulong target_unknown(ulong x);
