// A work-item's place in the launch, derived from the target's answers. Sub-groups are consecutive runs of the
// linear local id, in which x varies fastest; only the last of a work-group can be short.

#pragma once

#include "libspirv/target/optional.h"
#include "libspirv/target/workitem.h"

// A query for a dimension that need not be a constant.
#define BY_DIMENSION(query, dim, otherwise)                                                                            \
  ((dim) == 0 ? query(0) : (dim) == 1 ? query(1) : (dim) == 2 ? query(2) : (otherwise))

static inline uint group_linear_size(void) {
  return target_group_size(0) * target_group_size(1) * target_group_size(2);
}

static inline uint linear_id_of(uint x, uint y, uint z) {
  return (z * target_group_size(1) + y) * target_group_size(0) + x;
}

static inline uint local_linear_id(void) {
  return linear_id_of(target_local_id(0), target_local_id(1), target_local_id(2));
}

static inline uint subgroup_id(void) { return target_uniform(local_linear_id() / target_num_lanes()); }

// Whether the program has included libspirv/whole_sub_groups.h.
bool __libspirv_assumes_whole_sub_groups(void);
// Whether this is a kernel that the device link has specialized for whole sub-groups.
__attribute__((const)) bool __libspirv_launch_has_whole_sub_groups(void);

// By libspirv/whole_sub_groups.h, in an entry that the device link makes for such launches, or from what the optimiser knows of the work-group's size.
static inline bool has_whole_subgroups(void) {
  const bool divides = group_linear_size() % target_num_lanes() == 0;
  return __libspirv_assumes_whole_sub_groups() || (__builtin_constant_p(divides) && divides) ||
         __libspirv_launch_has_whole_sub_groups();
}

static inline uint num_subgroups(void) { return (group_linear_size() + target_num_lanes() - 1) / target_num_lanes(); }

static inline uint subgroup_size(void) {
  if (has_whole_subgroups())
    return target_num_lanes();
  // Not from subgroup_id, which cannot be moved out of a loop.
  return __builtin_elementwise_min(group_linear_size() - (local_linear_id() & -target_num_lanes()), target_num_lanes());
}

static inline ulong global_id(int dim) {
  const ulong offset = target_global_offset(dim);
  if (target_global_ids_are_narrow())
    return offset + (target_group_id(dim) * target_group_size(dim) + target_local_id(dim));
  return offset + ((ulong)target_group_id(dim) * target_group_size(dim) + target_local_id(dim));
}
