// Barriers and fences.

#pragma once

#include "libspirv/target/optional.h"

// Also orders the work-group's memory accesses, as an acquire-release fence would.
void target_sync_group(void);

// Orders the caller's accesses to all address spaces. A relaxed one does nothing.
void target_fence(spirv_scope scope, ordering order);

// A word for all the work-groups of a cooperative launch, whose low 31 bits are zero at the start. In any other launch
// it prints this message and traps.
global uint *target_launch_counter(void);
#define NOT_COOPERATIVE "a root-group barrier needs a cooperative launch"

// Lets other work-groups run, in a loop that waits for them.
void target_pause(void);
