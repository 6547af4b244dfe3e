// The table of side effects in docs/builtins.md.
//
// REQUIRES: nvidia, amd
// RUN: %{compile-nvidia} -march=sm_80 %s | FileCheck %s --check-prefixes=CHECK,PTX --implicit-check-not='{{shfl|vote|redux|bar[.]|%%nctaid}}'
// RUN: %{compile-amd} %{gfx90a} %s | FileCheck %s --check-prefixes=CHECK,AMD --implicit-check-not='{{ds_bpermute|_dpp|v_readlane|s_barrier}}'

#include "test/Inputs/builtins.h"

static unsigned shuffle(unsigned x) { return __gpu_shuffle_idx_u32(~0UL, x % 32, x, 32); }

// CHECK-LABEL: {{^[^/;]*}}unused{{[(:]}}
// PTX: shfl.sync.idx
// PTX: vote.sync.ballot
// PTX: redux.sync.add
// PTX: bar.sync
// AMD: s_barrier
KERNEL unused() {
  const unsigned x = __gpu_thread_id_x();
  shuffle(x);
  __gpu_ballot(~0UL, x > 3);
  __spirv_GroupIAdd(Subgroup, 0, int(x));
  __gpu_sync_threads();
  __spirv_GlobalSize_x();
}

// CHECK-LABEL: {{^[^/;]*}}not_sunk{{[(:]}}
// PTX: shfl.sync.idx
// PTX: bra
// AMD: ds_bpermute
// AMD: s_and_saveexec
KERNEL not_sunk(GLOBAL unsigned *out) {
  const unsigned x = __gpu_thread_id_x(), value = shuffle(x);
  if (x > 5)
    out[x] = value;
}

// CHECK-LABEL: {{^[^/;]*}}not_hoisted{{[(:]}}
// PTX: bra
// PTX: shfl.sync.idx
// AMD: s_and_saveexec
// AMD: ds_bpermute
KERNEL not_hoisted(GLOBAL unsigned *out) {
  const unsigned x = __gpu_thread_id_x();
  out[x] = x > 5 ? shuffle(x) : 0;
}

// CHECK-LABEL: {{^[^/;]*}}not_merged{{[(:]}}
// PTX-COUNT-2: shfl.sync.idx
// AMD-COUNT-2: ds_bpermute
KERNEL not_merged(GLOBAL unsigned *out) {
  const unsigned x = __gpu_thread_id_x();
  out[x] = shuffle(x);
  if (x > 5)
    out[x + 1024] = shuffle(x);
}

// Threading the two branches would give each side a barrier of its own.
// CHECK-LABEL: {{^[^/;]*}}not_duplicated{{[(:]}}
// PTX: bar.sync
// AMD: s_barrier
KERNEL not_duplicated(volatile GLOBAL unsigned *out) {
  const bool odd = __gpu_thread_id_x() & 1;
  if (odd)
    out[0] = 1;
  __gpu_sync_threads();
  if (odd)
    out[1] = 2;
}

// CHECK-LABEL: {{^[^/;]*}}ids_are_pure{{[(:]}}
// PTX: %nctaid.x
// PTX: bar.sync
// AMD: s_barrier
KERNEL ids_are_pure(GLOBAL unsigned *out) {
  out[0] = __gpu_num_blocks_x();
  __gpu_sync_threads();
  out[1] = __gpu_num_blocks_x();
}
