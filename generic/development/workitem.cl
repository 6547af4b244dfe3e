// The queries as DPC++'s development branch names them.

#include "libspirv/target/place.h"

OVERLOAD size_t __spirv_BuiltInGlobalInvocationId(int dim) { return BY_DIMENSION(global_id, dim, 0); }
OVERLOAD size_t __spirv_BuiltInGlobalSize(int dim) { return BY_DIMENSION(target_global_size, dim, 1); }
OVERLOAD size_t __spirv_BuiltInNumWorkgroups(int dim) { return BY_DIMENSION(target_num_groups, dim, 1); }
OVERLOAD size_t __spirv_BuiltInWorkgroupId(int dim) { return BY_DIMENSION(target_group_id, dim, 0); }
OVERLOAD size_t __spirv_BuiltInWorkgroupSize(int dim) { return BY_DIMENSION(target_group_size, dim, 1); }
OVERLOAD size_t __spirv_BuiltInLocalInvocationId(int dim) { return BY_DIMENSION(target_local_id, dim, 0); }
OVERLOAD size_t __spirv_BuiltInLocalInvocationIndex(void) { return local_linear_id(); }

static ulong id_from_zero(int dim) { return global_id(dim) - target_global_offset(dim); }

OVERLOAD size_t __spirv_BuiltInGlobalLinearId(void) {
  return (id_from_zero(2) * target_global_size(1) + id_from_zero(1)) * target_global_size(0) + id_from_zero(0);
}

OVERLOAD uint __spirv_BuiltInNumSubgroups(void) { return num_subgroups(); }
OVERLOAD uint __spirv_BuiltInSubgroupId(void) { return subgroup_id(); }
OVERLOAD uint __spirv_BuiltInSubgroupSize(void) { return subgroup_size(); }
OVERLOAD uint __spirv_BuiltInSubgroupMaxSize(void) { return target_num_lanes(); }
OVERLOAD uint __spirv_BuiltInSubgroupLocalInvocationId(void) { return target_lane_id(); }
