// Local memory for the work-group collectives: two arrays, each with eight bytes for each of up to 32 sub-groups.
//
// A collective has two barriers. It writes CONTRIBUTIONS before the first and reads them between the two; it writes
// RESULTS between the two and reads them after the second. So collectives can follow each other with no barrier more.
//
// Whoever uses only one slot makes it volatile. LLVM would otherwise shrink the arrays to that slot, and on AMD DPC++
// would put the local accessors right behind it, misaligned.
// Workaround: local-accessor-alignment.

#pragma once

#include "libspirv/support/types.h"

enum { CONTRIBUTIONS, RESULTS };
enum { MAX_GROUP_SIZE = 1024 };

local void *group_scratch(int which);
