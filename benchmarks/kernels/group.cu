// Each kernel has a namesake in group.cpp, and like it gives every thread the result. CUB is told that warps are full
// and that a block has 256 threads.

#include "kernel.h"

#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cub/block/block_reduce.cuh>
#include <cub/block/block_scan.cuh>
#include <cub/warp/warp_scan.cuh>

namespace cg = cooperative_groups;

#define WARP cg::tiled_partition<32>(cg::this_thread_block())

template <typename T> __device__ T warp_scan(T x, bool inclusive) {
  __shared__ typename cub::WarpScan<T>::TempStorage storage;
  cub::WarpScan<T> scan(storage);
  inclusive ? scan.InclusiveSum(x, x) : scan.ExclusiveSum(x, x);
  return x;
}

template <typename T> __device__ T block_scan(T x, bool inclusive) {
  using Scan = cub::BlockScan<T, 256, cub::BLOCK_SCAN_WARP_SCANS>;
  __shared__ typename Scan::TempStorage storage;
  inclusive ? Scan(storage).InclusiveSum(x, x) : Scan(storage).ExclusiveSum(x, x);
  __syncthreads();
  return x;
}

template <typename T> __device__ T from_thread(T x, unsigned thread) {
  __shared__ T slot;
  if (threadIdx.x == thread)
    slot = x;
  __syncthreads();
  return slot;
}

template <typename T, typename Op> __device__ T block_reduce(T x, Op op) {
  __shared__ typename cub::BlockReduce<T, 256>::TempStorage storage;
  return from_thread(cub::BlockReduce<T, 256>(storage).Reduce(x, op), 0);
}

KERNEL(subgroup_sum_int, int, data[i] = cg::reduce(WARP, data[i], cg::plus<int>()))
KERNEL(subgroup_sum_float, float, data[i] = cg::reduce(WARP, data[i], cg::plus<float>()))
KERNEL(subgroup_sum_double, double, data[i] = cg::reduce(WARP, data[i], cg::plus<double>()))
KERNEL(subgroup_min_int, int, data[i] = cg::reduce(WARP, data[i], cg::less<int>()))
KERNEL(subgroup_max_float, float, data[i] = cg::reduce(WARP, data[i], cg::greater<float>()))
KERNEL(subgroup_scan_int, int, data[i] = warp_scan(data[i], true))
KERNEL(subgroup_exscan_float, float, data[i] = warp_scan(data[i], false))
KERNEL(subgroup_any_all, int, data[i] = WARP.any(data[i] > 3) + WARP.all(data[i] > 1))
KERNEL(subgroup_broadcast, int, data[i] = WARP.shfl(data[i], 3))
KERNEL(group_sum_int, int, data[i] = block_reduce(data[i], cub::Sum()))
KERNEL(group_sum_float, float, data[i] = block_reduce(data[i], cub::Sum()))
KERNEL(group_sum_double, double, data[i] = block_reduce(data[i], cub::Sum()))
KERNEL(group_max_int, int, data[i] = block_reduce(data[i], cub::Max()))
KERNEL(group_scan_int, int, data[i] = block_scan(data[i], true))
KERNEL(group_exscan_float, float, data[i] = block_scan(data[i], false))
KERNEL(group_any_all, int, data[i] = __syncthreads_or(data[i] > 3) + __syncthreads_and(data[i] > 1))
KERNEL(group_broadcast_int, int, data[i] = from_thread(data[i], 3); __syncthreads())
