// Each ordering and scope has its fences and no other. The PTX is that of NVIDIA's
// "Atomic ABI"; the AMD code is that of the memory model tables in LLVM's AMDGPUUsage.
//
// REQUIRES: nvidia, amd
// DEFINE: %{ptx} = FileCheck %s --implicit-check-not='{{membar|fence|atom|trap|bra |bar.sync}}' --check-prefixes
// DEFINE: %{isa} = grep -E '^[a-z_]+:|^.[a-z]' | FileCheck %s --implicit-check-not='{{buffer_|_atomic|s_cbranch|s_swappc|global_inv|global_wb}}' --check-prefixes
// RUN: %{compile-nvidia} -march=sm_50 %s | %{ptx}=CHECK,SM50
// RUN: %{compile-nvidia} -march=sm_70 %s | %{ptx}=CHECK,SM70
// RUN: %{compile-amd} %{gfx90a} %s | %{isa}=CHECK,GFX9
// RUN: %{compile-amd} %{gfx1100} %s | %{isa}=CHECK,GFX11
// RUN: %{compile-amd} %{gfx1201} %s | %{isa}=CHECK,GFX12

#include "test/Inputs/builtins.h"

// CHECK-LABEL: {{^[^/;]*}}relaxed_device{{[(:]}}
// SM50:  atom.global.add.u32
// SM70:  atom.relaxed.gpu.global.add.u32
// GFX9:  global_atomic_add
// GFX11: global_atomic_add_u32
// GFX12: global_atomic_add_u32 {{.*}} scope:SCOPE_DEV
KERNEL relaxed_device(GLOBAL int *p, GLOBAL int *out) {
  *out = __spirv_AtomicIAdd(p + __gpu_thread_id_x(), Device, Relaxed, 1);
}

// CHECK-LABEL: {{^[^/;]*}}acquire_device{{[(:]}}
// SM50:  atom.global.add.u32
// SM50:  membar.gl
// SM70:  atom.acquire.gpu.global.add.u32
// GFX9:  global_atomic_add
// GFX9:  buffer_wbinvl1_vol
// GFX11: global_atomic_add_u32
// GFX11: buffer_gl1_inv
// GFX11: buffer_gl0_inv
// GFX12: global_atomic_add_u32
// GFX12: global_inv scope:SCOPE_DEV
KERNEL acquire_device(GLOBAL int *p, GLOBAL int *out) {
  *out = __spirv_AtomicIAdd(p + __gpu_thread_id_x(), Device, Acquire, 1);
}

// CHECK-LABEL: {{^[^/;]*}}release_system{{[(:]}}
// SM50:  call{{.*}} unsupported
// SM70:  atom.release.sys.global.add.u32
// GFX9:  buffer_wbl2
// GFX9:  global_atomic_add
// GFX11: global_atomic_add_u32
// GFX12: global_wb scope:SCOPE_SYS
// GFX12: global_atomic_add_u32 {{.*}} scope:SCOPE_SYS
KERNEL release_system(GLOBAL int *p, GLOBAL int *out) {
  *out = __spirv_AtomicIAdd(p + __gpu_thread_id_x(), System, Release, 1);
}

// CHECK-LABEL: {{^[^/;]*}}acq_rel_workgroup{{[(:]}}
// SM50:  membar.cta
// SM50:  atom.shared.add.u32
// SM50:  membar.cta
// SM70:  atom.acq_rel.cta.shared.add.u32
// GFX9:  ds_add_rtn_u32
// GFX11: ds_add_rtn_u32
// GFX11: buffer_gl0_inv
// GFX12: ds_add_rtn_u32
// GFX12: global_inv scope:SCOPE_SE
KERNEL acq_rel_workgroup(LOCAL int *p, GLOBAL int *out) {
  *out = __spirv_AtomicIAdd(p + __gpu_thread_id_x(), Workgroup, AcqRel, 1);
}

// CHECK-LABEL: {{^[^/;]*}}seq_cst_system{{[(:]}}
// SM50:  call{{.*}} unsupported
// SM70:  membar.sys
// SM70:  atom.acquire.sys.global.cas.b32
// GFX9:  buffer_wbl2
// GFX9:  global_atomic_cmpswap
// GFX9:  buffer_invl2
// GFX9:  buffer_wbinvl1_vol
// GFX11: global_atomic_cmpswap_b32
// GFX11: buffer_gl1_inv
// GFX11: buffer_gl0_inv
// GFX12: global_wb scope:SCOPE_SYS
// GFX12: global_atomic_cmpswap_b32 {{.*}} scope:SCOPE_SYS
// GFX12: global_inv scope:SCOPE_SYS
KERNEL seq_cst_system(GLOBAL int *p) { p[1] = __spirv_AtomicCompareExchange(p, System, SeqCst, Relaxed, 1, 2); }

// CHECK-LABEL: {{^[^/;]*}}load_then_store{{[(:]}}
// SM50:  ld.volatile.global.b32
// SM50:  membar.gl
// SM50:  membar.sys
// SM50:  st.volatile.global.b32
// SM70:  ld.acquire.gpu.global.b32
// SM70:  st.release.sys.global.b32
// GFX9:  global_load_dword {{.*}} glc
// GFX9:  buffer_wbinvl1_vol
// GFX9:  buffer_wbl2
// GFX9:  global_store_dword
// GFX11: global_load_b32 {{.*}} glc
// GFX11: buffer_gl1_inv
// GFX11: buffer_gl0_inv
// GFX12: global_load_b32 {{.*}} scope:SCOPE_DEV
// GFX12: global_inv scope:SCOPE_DEV
// GFX12: global_wb scope:SCOPE_SYS
// GFX12: global_store_b32 {{.*}} scope:SCOPE_SYS
KERNEL load_then_store(GLOBAL int *p) {
  __spirv_AtomicStore(p + 1, System, Release, __spirv_AtomicLoad(p, Device, Acquire));
}

// CHECK-LABEL: {{^[^/;]*}}seq_cst_accesses{{[(:]}}
// SM50:  membar.gl
// SM50:  st.volatile.global.b32
// SM50:  membar.gl
// SM50:  ld.volatile.global.b32
// SM50:  membar.gl
// SM70:  membar.gl
// SM70:  st.relaxed.gpu.global.b32
// SM70:  membar.gl
// SM70:  ld.acquire.gpu.global.b32
// GFX9:  global_store_dword
// GFX9:  s_waitcnt vmcnt(0)
// GFX9:  global_load_dword {{.*}} glc
// GFX9:  buffer_wbinvl1_vol
// GFX11: global_store_b32
// GFX11: s_waitcnt_vscnt null, 0x0
// GFX11: buffer_gl1_inv
// GFX11: buffer_gl0_inv
// GFX12: s_wait_storecnt 0x0
// GFX12: global_inv scope:SCOPE_DEV
KERNEL seq_cst_accesses(GLOBAL int *p) {
  __spirv_AtomicStore(p, Device, SeqCst, 1);
  p[2] = __spirv_AtomicLoad(p + 1, Device, SeqCst);
}

// CHECK-LABEL: {{^[^/;]*}}barrier_for_device{{[(:]}}
// SM50:  membar.gl
// SM50:  bar.sync 0
// SM50:  membar.gl
// SM70:  fence.acq_rel.gpu
// SM70:  bar.sync 0
// SM70:  fence.acq_rel.gpu
// GFX9:  s_barrier
// GFX9:  buffer_wbinvl1_vol
// GFX11: s_barrier
// GFX11: buffer_gl0_inv
// GFX11: buffer_gl1_inv
// GFX11: buffer_gl0_inv
// GFX12: s_barrier_wait
// GFX12: global_inv scope:SCOPE_SE
// GFX12: global_inv scope:SCOPE_DEV
KERNEL barrier_for_device() { __spirv_ControlBarrier(Workgroup, Device, AcqRel); }

// CHECK-LABEL: {{^[^/;]*}}barrier_for_subgroup{{[(:]}}
// SM50:      bar.warp.sync
// SM70:      bar.warp.sync
// CHECK-NOT: s_barrier
KERNEL barrier_for_subgroup() { __spirv_ControlBarrier(Subgroup, Subgroup, SeqCst); }

// CHECK-LABEL: {{^[^/;]*}}release_alone{{[(:]}}
// SM50:  membar.sys
// SM70:  fence.acq_rel.sys
// GFX9:  buffer_wbl2
// GFX12: global_wb scope:SCOPE_SYS
KERNEL release_alone() { __spirv_MemoryBarrier(System, Release); }

// SM50:  __assertfail,
// SM50:  trap
