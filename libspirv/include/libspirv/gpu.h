// The lane layer: the names and meanings of Clang's gpuintrin.h, as symbols that any front end can link. Include one
// header or the other, not both.
//
// A `mask` has a bit for each lane that takes part, the caller included. All of those lanes make the same call with
// the same mask. docs/builtins.md says what the optimiser may do with each function.

#ifndef LIBSPIRV_GPU_H
#define LIBSPIRV_GPU_H

#include "libspirv/declare.h"

LIBSPIRV_BEGIN_DECLARATIONS

// By dimension, any but 0, 1 and 2 gives 1 for a size and 0 for an id.
LIBSPIRV_DEVICE libspirv_u32 __gpu_num_blocks(int dim), __gpu_num_blocks_x(void), __gpu_num_blocks_y(void),
    __gpu_num_blocks_z(void);
LIBSPIRV_DEVICE libspirv_u32 __gpu_block_id(int dim), __gpu_block_id_x(void), __gpu_block_id_y(void),
    __gpu_block_id_z(void);
LIBSPIRV_DEVICE libspirv_u32 __gpu_num_threads(int dim), __gpu_num_threads_x(void), __gpu_num_threads_y(void),
    __gpu_num_threads_z(void);
LIBSPIRV_DEVICE libspirv_u32 __gpu_thread_id(int dim), __gpu_thread_id_x(void), __gpu_thread_id_y(void),
    __gpu_thread_id_z(void);

// The lanes of a whole warp or wave, the caller's place among them, and those that are active here.
LIBSPIRV_DEVICE libspirv_u32 __gpu_num_lanes(void);
LIBSPIRV_DEVICE libspirv_u32 __gpu_lane_id(void);
LIBSPIRV_DEVICE libspirv_u64 __gpu_lane_mask(void);

LIBSPIRV_DEVICE libspirv_u64 __gpu_first_lane_id(libspirv_u64 mask);
LIBSPIRV_DEVICE libspirv_bool __gpu_is_first_in_lane(libspirv_u64 mask);
LIBSPIRV_DEVICE libspirv_u64 __gpu_ballot(libspirv_u64 mask, libspirv_bool predicate);

// Barriers for the block and for some lanes. Both order the memory accesses of those that take part.
LIBSPIRV_DEVICE void __gpu_sync_threads(void);
LIBSPIRV_DEVICE void __gpu_sync_lane(libspirv_u64 mask);

// The value of the lowest lane of the mask.
LIBSPIRV_DEVICE libspirv_u32 __gpu_read_first_lane_u32(libspirv_u64 mask, libspirv_u32 x);
LIBSPIRV_DEVICE libspirv_u64 __gpu_read_first_lane_u64(libspirv_u64 mask, libspirv_u64 x);
LIBSPIRV_DEVICE float __gpu_read_first_lane_f32(libspirv_u64 mask, float x);
LIBSPIRV_DEVICE double __gpu_read_first_lane_f64(libspirv_u64 mask, double x);

// The value of lane `index` of the caller's run of `width` lanes, a power of two; 0 if that lane is not in the mask.
LIBSPIRV_DEVICE libspirv_u32 __gpu_shuffle_idx_u32(libspirv_u64 mask, libspirv_u32 index, libspirv_u32 x,
                                                   libspirv_u32 width);
LIBSPIRV_DEVICE libspirv_u64 __gpu_shuffle_idx_u64(libspirv_u64 mask, libspirv_u32 index, libspirv_u64 x,
                                                   libspirv_u32 width);
LIBSPIRV_DEVICE float __gpu_shuffle_idx_f32(libspirv_u64 mask, libspirv_u32 index, float x, libspirv_u32 width);
LIBSPIRV_DEVICE double __gpu_shuffle_idx_f64(libspirv_u64 mask, libspirv_u32 index, double x, libspirv_u32 width);

// The sum over the mask, for every lane.
LIBSPIRV_DEVICE libspirv_u32 __gpu_lane_sum_u32(libspirv_u64 mask, libspirv_u32 x);
LIBSPIRV_DEVICE libspirv_u64 __gpu_lane_sum_u64(libspirv_u64 mask, libspirv_u64 x);
LIBSPIRV_DEVICE float __gpu_lane_sum_f32(libspirv_u64 mask, float x);
LIBSPIRV_DEVICE double __gpu_lane_sum_f64(libspirv_u64 mask, double x);

// The sum over the mask, up to and including the caller.
LIBSPIRV_DEVICE libspirv_u32 __gpu_prefix_scan_add_u32(libspirv_u64 mask, libspirv_u32 x);
LIBSPIRV_DEVICE libspirv_u64 __gpu_prefix_scan_add_u64(libspirv_u64 mask, libspirv_u64 x);
LIBSPIRV_DEVICE float __gpu_prefix_scan_add_f32(libspirv_u64 mask, float x);
LIBSPIRV_DEVICE double __gpu_prefix_scan_add_f64(libspirv_u64 mask, double x);

// The same, as Clang 21 names it.
LIBSPIRV_DEVICE libspirv_u32 __gpu_lane_scan_u32(libspirv_u64 mask, libspirv_u32 x);
LIBSPIRV_DEVICE libspirv_u64 __gpu_lane_scan_u64(libspirv_u64 mask, libspirv_u64 x);
LIBSPIRV_DEVICE float __gpu_lane_scan_f32(libspirv_u64 mask, float x);
LIBSPIRV_DEVICE double __gpu_lane_scan_f64(libspirv_u64 mask, double x);

// The lanes of the mask that have the caller's value.
LIBSPIRV_DEVICE libspirv_u64 __gpu_match_any_u32(libspirv_u64 mask, libspirv_u32 x);
LIBSPIRV_DEVICE libspirv_u64 __gpu_match_any_u64(libspirv_u64 mask, libspirv_u64 x);

// The mask if all its lanes have the same value, and else 0.
LIBSPIRV_DEVICE libspirv_u64 __gpu_match_all_u32(libspirv_u64 mask, libspirv_u32 x);
LIBSPIRV_DEVICE libspirv_u64 __gpu_match_all_u64(libspirv_u64 mask, libspirv_u64 x);

// Ends the calling thread. On AMD it ends the whole wave, so all of its lanes must call it together. SPIR-V has none.
LIBSPIRV_DEVICE __attribute__((noreturn)) void __gpu_exit(void);

LIBSPIRV_END_DECLARATIONS

#endif
