// The lane layer of libspirv/gpu.h.

#include "generic/lane/lanes.h"
#include "libspirv/gpu.h"
#include "libspirv/support/c_names.h"
#include "libspirv/target/barrier.h"
#include "libspirv/target/place.h"

uint __gpu_num_blocks(int dim) { return BY_DIMENSION(target_num_groups, dim, 1); }
uint __gpu_num_blocks_x(void) { return target_num_groups(0); }
uint __gpu_num_blocks_y(void) { return target_num_groups(1); }
uint __gpu_num_blocks_z(void) { return target_num_groups(2); }

uint __gpu_block_id(int dim) { return BY_DIMENSION(target_group_id, dim, 0); }
uint __gpu_block_id_x(void) { return target_group_id(0); }
uint __gpu_block_id_y(void) { return target_group_id(1); }
uint __gpu_block_id_z(void) { return target_group_id(2); }

uint __gpu_num_threads(int dim) { return BY_DIMENSION(target_group_size, dim, 1); }
uint __gpu_num_threads_x(void) { return target_group_size(0); }
uint __gpu_num_threads_y(void) { return target_group_size(1); }
uint __gpu_num_threads_z(void) { return target_group_size(2); }

uint __gpu_thread_id(int dim) { return BY_DIMENSION(target_local_id, dim, 0); }
uint __gpu_thread_id_x(void) { return target_local_id(0); }
uint __gpu_thread_id_y(void) { return target_local_id(1); }
uint __gpu_thread_id_z(void) { return target_local_id(2); }

uint __gpu_num_lanes(void) { return target_num_lanes(); }
uint __gpu_lane_id(void) { return target_lane_id(); }
ulong __gpu_lane_mask(void) { return target_active_lanes(); }

ulong __gpu_first_lane_id(ulong mask) { return __builtin_ffsl(mask) - 1; }
bool __gpu_is_first_in_lane(ulong mask) { return target_lane_id() == __gpu_first_lane_id(mask); }
ulong __gpu_ballot(ulong mask, bool predicate) { return target_ballot(mask, predicate); }

void __gpu_sync_threads(void) { target_sync_group(); }
void __gpu_sync_lane(ulong mask) { target_sync_lanes(mask); }

#define TYPES (UINT | ULONG | FLOAT | DOUBLE)
#define WIDTHS SCALAR
#define BODY "generic/lane/gpu.inc"
#include "libspirv/support/for_each_type.h"
