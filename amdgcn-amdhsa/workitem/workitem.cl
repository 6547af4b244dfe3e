#include "libspirv/target/optional.h"
#include "libspirv/target/workitem.h"

// OCKL knows where each code object version keeps these.
__attribute__((const)) size_t __ockl_get_num_groups(uint dim);
__attribute__((const)) uint __ockl_get_work_dim(void);

uint target_num_groups(int dim) { return __ockl_get_num_groups(dim); }

uint target_group_id(int dim) {
  return (uint3)(__builtin_amdgcn_workgroup_id_x(), __builtin_amdgcn_workgroup_id_y(),
                 __builtin_amdgcn_workgroup_id_z())[dim];
}

uint target_group_size(int dim) {
  return (uint3)(__builtin_amdgcn_workgroup_size_x(), __builtin_amdgcn_workgroup_size_y(),
                 __builtin_amdgcn_workgroup_size_z())[dim];
}

uint target_local_id(int dim) {
  return (uint3)(__builtin_amdgcn_workitem_id_x(), __builtin_amdgcn_workitem_id_y(),
                 __builtin_amdgcn_workitem_id_z())[dim];
}

ulong target_global_size(int dim) {
  return (uint3)(__builtin_amdgcn_grid_size_x(), __builtin_amdgcn_grid_size_y(), __builtin_amdgcn_grid_size_z())[dim];
}

// A dispatch packet holds the grid size in 32 bits.
bool target_global_ids_are_narrow(void) { return true; }

uint target_num_lanes(void) { return __builtin_amdgcn_wavefrontsize(); }

uint target_lane_id(void) {
  const uint in_low_half = __builtin_amdgcn_mbcnt_lo(~0u, 0);
  const uint lane = target_num_lanes() == 64 ? __builtin_amdgcn_mbcnt_hi(~0u, in_low_half) : in_low_half;
  // With the true bound the optimiser would make a select of (lane + 1) % lanes, in which no rotation can be seen.
  // Workaround: lane-bound.
  __builtin_assume(lane < 1024);
  return lane;
}

uint target_uniform(uint value) { return __builtin_amdgcn_readfirstlane(value); }

// A CUDA launch does not record its number of dimensions, so only AMD has this query.
OVERLOAD uint __spirv_WorkDim(void) { return __ockl_get_work_dim(); }
