// Only a kernel with a work-group collective has local memory of ours, and what follows it stays aligned.
//
// REQUIRES: amd
// RUN: %{compile-amd} %{gfx90a} -DCALL='__spirv_GroupIAdd(Subgroup, 0, *x)' %s | grep 'group_segment_fixed_size 0$'
// RUN: %{compile-amd} %{gfx90a} -DCALL='__spirv_GroupAny(Workgroup, *x)' %s | grep 'group_segment_fixed_size 512$'
// RUN: %{compile-amd} %{gfx90a} -DCALL='__spirv_GroupBroadcast(Workgroup, *x, 0)' %s | grep 'group_segment_fixed_size 512$'

#include "test/Inputs/builtins.h"

int __spirv_GroupBroadcast(int, int, unsigned);

KERNEL kernel(GLOBAL int *x) { *x = CALL; }
