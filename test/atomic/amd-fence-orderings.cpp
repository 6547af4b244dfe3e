// AMD's fences have the ordering that was asked for. Two of them have the same instructions, so this reads the IR.
//
// REQUIRES: amd
// RUN: %{compile-amd} %{gfx1100} -emit-llvm %s | FileCheck %s

#include "test/Inputs/builtins.h"

// CHECK: fence syncscope("agent") acquire
KERNEL acquire() { __spirv_MemoryBarrier(Device, Acquire); }

// CHECK: fence syncscope("agent") release
KERNEL release() { __spirv_MemoryBarrier(Device, Release); }

// CHECK: fence syncscope("agent") acq_rel
KERNEL acq_rel() { __spirv_MemoryBarrier(Device, AcqRel); }

// CHECK: fence syncscope("agent") seq_cst
KERNEL seq_cst() { __spirv_MemoryBarrier(Device, SeqCst); }
