// Each thread adds up the values of its warp or wave as far as its own, and stores that at the mirrored place.
// LDC's DCompute names no LLVM intrinsic here, so none can be retired under it. docs/other-compilers.md has the commands.

@compute(CompileFor.deviceOnly) module sums;

import ldc.dcompute;

extern (C):

uint __gpu_num_threads_x();
uint __gpu_thread_id_x();
uint __gpu_block_id_x();
ulong __gpu_lane_mask();
uint __gpu_prefix_scan_add_u32(ulong mask, uint x);
void __gpu_sync_threads();

@kernel() void mirrored_sums(GlobalPointer!uint data)
{
    const size = __gpu_num_threads_x(), item = __gpu_thread_id_x(), first = __gpu_block_id_x() * size;
    const sum = __gpu_prefix_scan_add_u32(__gpu_lane_mask(), data[first + item]);
    __gpu_sync_threads();
    data[first + size - 1 - item] = sum;
}
