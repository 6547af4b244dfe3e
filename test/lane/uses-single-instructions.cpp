// Where a GPU has one instruction for a step of a collective, that is used.
//
// REQUIRES: nvidia, amd
// RUN: %{compile-nvidia} -march=sm_80 -DOPERATION=Reduce %s | FileCheck %s --check-prefix=FOLD --implicit-check-not=shfl
// RUN: %{compile-amd} %{gfx90a} -DOPERATION=ExclusiveScan %s | FileCheck %s --check-prefix=SCAN --implicit-check-not=v_readlane

#include "test/Inputs/builtins.h"

enum { Reduce, InclusiveScan, ExclusiveScan };

// FOLD: redux.sync.max
// SCAN: row_bcast:15
// SCAN: row_bcast:31
// SCAN: wave_shr:1
KERNEL kernel(GLOBAL int *x) {
  x[__gpu_thread_id_x()] = __spirv_GroupSMax(Subgroup, OPERATION, x[__gpu_thread_id_x()]);
}

#ifdef __NVPTX__
// FOLD: redux.sync.add
KERNEL with_gaps(GLOBAL unsigned *x, unsigned mask) {
  x[__gpu_thread_id_x()] = __gpu_lane_sum_u32(mask, x[__gpu_thread_id_x()]);
}
#endif
