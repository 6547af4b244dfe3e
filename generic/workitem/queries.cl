// The work-item, work-group and sub-group queries.

#include "libspirv/target/place.h"

OVERLOAD size_t __spirv_GlobalInvocationId_x(void) { return global_id(0); }
OVERLOAD size_t __spirv_GlobalInvocationId_y(void) { return global_id(1); }
OVERLOAD size_t __spirv_GlobalInvocationId_z(void) { return global_id(2); }

OVERLOAD size_t __spirv_GlobalSize_x(void) { return target_global_size(0); }
OVERLOAD size_t __spirv_GlobalSize_y(void) { return target_global_size(1); }
OVERLOAD size_t __spirv_GlobalSize_z(void) { return target_global_size(2); }

OVERLOAD size_t __spirv_GlobalOffset_x(void) { return target_global_offset(0); }
OVERLOAD size_t __spirv_GlobalOffset_y(void) { return target_global_offset(1); }
OVERLOAD size_t __spirv_GlobalOffset_z(void) { return target_global_offset(2); }

OVERLOAD size_t __spirv_NumWorkgroups_x(void) { return target_num_groups(0); }
OVERLOAD size_t __spirv_NumWorkgroups_y(void) { return target_num_groups(1); }
OVERLOAD size_t __spirv_NumWorkgroups_z(void) { return target_num_groups(2); }

OVERLOAD size_t __spirv_WorkgroupId_x(void) { return target_group_id(0); }
OVERLOAD size_t __spirv_WorkgroupId_y(void) { return target_group_id(1); }
OVERLOAD size_t __spirv_WorkgroupId_z(void) { return target_group_id(2); }

OVERLOAD size_t __spirv_WorkgroupSize_x(void) { return target_group_size(0); }
OVERLOAD size_t __spirv_WorkgroupSize_y(void) { return target_group_size(1); }
OVERLOAD size_t __spirv_WorkgroupSize_z(void) { return target_group_size(2); }

OVERLOAD size_t __spirv_LocalInvocationId_x(void) { return target_local_id(0); }
OVERLOAD size_t __spirv_LocalInvocationId_y(void) { return target_local_id(1); }
OVERLOAD size_t __spirv_LocalInvocationId_z(void) { return target_local_id(2); }

OVERLOAD size_t __spirv_LocalInvocationIndex(void) { return local_linear_id(); }

OVERLOAD uint __spirv_NumSubgroups(void) { return num_subgroups(); }
OVERLOAD uint __spirv_SubgroupId(void) { return subgroup_id(); }
OVERLOAD uint __spirv_SubgroupSize(void) { return subgroup_size(); }
OVERLOAD uint __spirv_SubgroupMaxSize(void) { return target_num_lanes(); }
OVERLOAD uint __spirv_SubgroupLocalInvocationId(void) { return target_lane_id(); }
