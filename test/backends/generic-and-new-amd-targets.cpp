// Images, atomics and barriers on the generic targets and on the newest GPUs for computing. LLVM's AMDGPU.td says which
// have image instructions, and which do the atomics that PCIe lacks in their own cache.
//
// REQUIRES: amd
// DEFINE: %{isa} =
// DEFINE: %{wave64} = on
// DEFINE: %{control} = %{rocm-bitcode}/oclc_isa_version_%{isa}.bc
// DEFINE: %{link} = -Xclang -mlink-builtin-bitcode -Xclang
// DEFINE: %{compile} = %{compile-amd} -mcpu=gfx%{isa} -nogpulib %s %{link} %{rocm-bitcode}/ockl.bc %{link} %{control} \
// DEFINE:   %{link} %{rocm-bitcode}/oclc_abi_version_600.bc %{link} %{rocm-bitcode}/oclc_wavefrontsize64_%{wave64}.bc
// DEFINE: %{check} = %{compile} | FileCheck %s --check-prefixes
//
// REDEFINE: %{isa} = 9-generic
// RUN: %{check}=IMAGES,LOOP,BARRIER
// REDEFINE: %{isa} = 9-4-generic
// RUN: %{check}=TRAP,CACHE,BARRIER
// REDEFINE: %{isa} = 950
// RUN: %{check}=TRAP,CACHE,BARRIER
//
// REDEFINE: %{wave64} = off
// REDEFINE: %{isa} = 10-1-generic
// RUN: %{check}=IMAGES,LOOP,BARRIER
// REDEFINE: %{isa} = 10-3-generic
// RUN: %{check}=IMAGES,LOOP,BARRIER
// REDEFINE: %{isa} = 11-generic
// RUN: %{check}=IMAGES,LOOP,BARRIER
// REDEFINE: %{isa} = 12-generic
// RUN: %{check}=IMAGES,CACHE,SPLIT
//
// The toolchain's ROCm has no file for gfx1250.
// RUN: echo 'const constant int __oclc_ISA_version = 12500;' \
// RUN:   | %{clang} --target=amdgcn-amd-amdhsa -nogpulib -x cl -cl-no-stdinc -c -emit-llvm - -o %t.bc
// REDEFINE: %{isa} = 1250
// REDEFINE: %{control} = %t.bc
// RUN: %{check}=TRAP,CACHE,SPLIT
// RUN: not %{compile} -DMIPMAPS 2>&1 | grep 'gfx1250 and gfx1251 have no instructions for sampling mipmaps'

#include "libspirv/image.h"
#include "test/Inputs/builtins.h"

int __spirv_AtomicXor(GLOBAL int *, int, int, int);

// IMAGES-LABEL: {{^}}sample:
// IMAGES:       image_sample_lz
// TRAP-LABEL:   {{^}}sample:
// TRAP-NOT:     image_
KERNEL sample(GLOBAL libspirv_f32x4 *out, libspirv_texture image, float x) {
#ifdef MIPMAPS
  *out = libspirv_sample_level_f32(image, LIBSPIRV_2D, x, x, 0, x);
#else
  *out = libspirv_sample_f32(image, LIBSPIRV_2D, x, x, 0);
#endif
}

// LOOP-LABEL:  {{^}}on_device:
// LOOP:        global_atomic_cmpswap
// CACHE-LABEL: {{^}}on_device:
// CACHE:       global_atomic_xor
KERNEL on_device(GLOBAL int *word) { __spirv_AtomicXor(word, Device, Relaxed, 1); }

// LOOP-LABEL:  {{^}}with_host:
// LOOP:        global_atomic_cmpswap
// CACHE-LABEL: {{^}}with_host:
// CACHE:       global_atomic_cmpswap
KERNEL with_host(GLOBAL int *word) { __spirv_AtomicXor(word, System, Relaxed, 1); }

// BARRIER-LABEL: {{^}}meet:
// BARRIER:       s_barrier{{$}}
// BARRIER:       global_atomic_add
// SPLIT-LABEL:   {{^}}meet:
// SPLIT:         s_barrier_signal
// SPLIT:         s_barrier_wait
// SPLIT:         global_atomic_add
KERNEL meet() { __spirv_ControlBarrier(Device, Device, AcqRel); }

// TRAP: has no instructions for %s
