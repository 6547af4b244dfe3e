#pragma once

#include "libspirv/support/spirv.h"

// These order the memory accesses of all who take part, as an acquire-release fence of their own scope would.
void target_sync_group(void);
void target_sync_launch(void);

// target_sync_group, which also tells whether all or any of the work-group's predicates were true. Returns false,
// having done nothing, where the barrier cannot.
bool target_try_sync_group_and_vote(bool all, bool *predicate);

void target_fence(spirv_scope scope, ordering order);
