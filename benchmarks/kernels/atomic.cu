// Each kernel has a namesake in atomic.cpp. Of CUDA's two interfaces, each uses the shorter that has its ordering.

#include "kernel.h"

#include <cuda/atomic>

using At = cuda::atomic_ref<int, cuda::thread_scope_device>;

KERNEL(add_int, int, data[i] = atomicAdd(&data[i ^ 1], 3))
KERNEL(add_int_acq_rel, int, data[i] = At(data[i ^ 1]).fetch_add(3, cuda::memory_order_acq_rel))
KERNEL(add_long_system, unsigned long long, data[i] = atomicAdd_system(&data[i ^ 1], 3))
KERNEL(add_float, float, data[i] = atomicAdd(&data[i ^ 1], 3))
KERNEL(add_double, double, data[i] = atomicAdd(&data[i ^ 1], 3))
KERNEL(count_int, int, atomicAdd(&data[i], 1))
KERNEL(max_unsigned, unsigned, data[i] = atomicMax(&data[i ^ 1], 3))
KERNEL(or_in_group, unsigned, data[i] = atomicOr_block(&data[i ^ 1], 3))
KERNEL(exchange_int, int, data[i] = atomicExch(&data[i ^ 1], 3))
KERNEL(compare_exchange, int, data[i] = atomicCAS(&data[i ^ 1], 1, 3))
KERNEL(acquire_release, int,
       At(data[i]).store(At(data[i ^ 1]).load(cuda::memory_order_acquire), cuda::memory_order_release))
