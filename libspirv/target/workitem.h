// What a target tells about the launch. `dim` is a constant: 0, 1 or 2. All of these are pure.

#pragma once

#include "libspirv/support/types.h"

// The work-groups of the launch, and the caller's among them.
uint target_num_groups(int dim);
uint target_group_id(int dim);

// The work-items of a work-group, and the caller's place among them.
uint target_group_size(int dim);
uint target_local_id(int dim);

// The work-items of the launch.
ulong target_global_size(int dim);

// The offset that DPC++'s runtime adds to every global id.
uint target_global_offset(int dim);

// Whether a global id without its offset is known to fit in 32 bits.
bool target_global_ids_are_narrow(void);

// The lanes of a whole warp or wave, and the caller's place in its own.
uint target_num_lanes(void);
uint target_lane_id(void);
