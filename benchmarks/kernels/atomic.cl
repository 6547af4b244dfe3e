// Each kernel has a namesake in atomic.cpp. These are the builtins behind HIP's atomics. The floating-point ones are
// told, as ours are, that the memory may be fine-grained; otherwise they could do nothing on shared allocations.

#include "kernel.h"

enum { RELAXED = __ATOMIC_RELAXED, DEVICE = __MEMORY_SCOPE_DEVICE };

#define ANY_MEMORY(...)                                                                                                \
  [[clang::atomic(fine_grained_memory, remote_memory)]] { __VA_ARGS__; }

// What LLVM 22 makes of the other integer operations on such memory. LLVM 21 gives the instruction whatever it is told.
#define UPDATE_IN_LOOP(combined, scope)                                                                                \
  uint seen = __scoped_atomic_load_n(&data[i ^ 1], RELAXED, scope);                                                    \
  while (!__scoped_atomic_compare_exchange_n(&data[i ^ 1], &seen, combined, false, RELAXED, RELAXED, scope)) {         \
  }                                                                                                                    \
  data[i] = seen

KERNEL(add_int, int, data[i] = __scoped_atomic_fetch_add(&data[i ^ 1], 3, RELAXED, DEVICE))
KERNEL(add_int_acq_rel, int, data[i] = __scoped_atomic_fetch_add(&data[i ^ 1], 3, __ATOMIC_ACQ_REL, DEVICE))
KERNEL(add_long_system, long, data[i] = __scoped_atomic_fetch_add(&data[i ^ 1], 3, RELAXED, __MEMORY_SCOPE_SYSTEM))
KERNEL(add_float, float, ANY_MEMORY(data[i] = __scoped_atomic_fetch_add(&data[i ^ 1], 3, RELAXED, DEVICE)))
KERNEL(add_double, double, ANY_MEMORY(data[i] = __scoped_atomic_fetch_add(&data[i ^ 1], 3, RELAXED, DEVICE)))
KERNEL(count_int, int, __scoped_atomic_fetch_add(&data[i], 1, RELAXED, DEVICE))
KERNEL(max_unsigned, uint, UPDATE_IN_LOOP(max(seen, 3u), DEVICE))
KERNEL(or_in_group, uint, UPDATE_IN_LOOP(seen | 3, __MEMORY_SCOPE_WRKGRP))
KERNEL(exchange_int, int, data[i] = __scoped_atomic_exchange_n(&data[i ^ 1], 3, RELAXED, DEVICE))
KERNEL(compare_exchange, int, int seen = 1;
       __scoped_atomic_compare_exchange_n(&data[i ^ 1], &seen, 3, false, RELAXED, RELAXED, DEVICE); data[i] = seen)
KERNEL(acquire_release, int,
       __scoped_atomic_store_n(&data[i], __scoped_atomic_load_n(&data[i ^ 1], __ATOMIC_ACQUIRE, DEVICE),
                               __ATOMIC_RELEASE, DEVICE))
