// Device code that the generated callers share; see `Caller` in Library.h. It stands on Clang's gpuintrin.h, so that
// it owes nothing to the library under test.

#include <gpuintrin.h>
#include <stdbool.h>

static __gpu_local __attribute__((aligned(128), loader_uninitialized)) char group_share[32768];

static uint32_t group_size(void) { return __gpu_num_threads_x() * __gpu_num_threads_y() * __gpu_num_threads_z(); }
static uint32_t group_count(void) { return __gpu_num_blocks_x() * __gpu_num_blocks_y() * __gpu_num_blocks_z(); }

static uint32_t group_index(void) {
  return (__gpu_block_id_z() * __gpu_num_blocks_y() + __gpu_block_id_y()) * __gpu_num_blocks_x() + __gpu_block_id_x();
}

static uint32_t local_index(void) {
  return (__gpu_thread_id_z() * __gpu_num_threads_y() + __gpu_thread_id_y()) * __gpu_num_threads_x() +
         __gpu_thread_id_x();
}

__attribute__((noinline)) uint32_t caller_item(void) { return group_index() * group_size() + local_index(); }

static void synchronize(void) {
  __scoped_atomic_thread_fence(__ATOMIC_SEQ_CST, __MEMORY_SCOPE_WRKGRP);
  __gpu_sync_threads();
}

// Returns the pointer to which an offset into `memory` is added to reach the copy.
static char *copy_share(bool inward, bool local, char *memory, uint32_t bytes, char *item_share) {
  const uint32_t size = bytes / group_count() / (local ? 1 : group_size());
  const uint64_t start = (uint64_t)size * (local ? group_index() : caller_item());
  char *copy = local ? (char *)group_share : item_share;
  if (local)
    synchronize();
#pragma nounroll
  for (uint32_t index = local ? local_index() : 0; index < size; index += local ? group_size() : 1)
    if (inward)
      copy[index] = memory[start + index];
    else
      memory[start + index] = copy[index];
  if (local)
    synchronize();
  return copy - start;
}

__attribute__((noinline)) char *caller_copy_in(bool local, char *memory, uint32_t bytes, char *item_share) {
  return copy_share(true, local, memory, bytes, item_share);
}

__attribute__((noinline)) void caller_copy_out(bool local, char *memory, uint32_t bytes, char *item_share) {
#ifdef __NVPTX__
  if (__nvvm_reflect("__CUDA_ARCH") >= 800)
    __asm__ volatile("cp.async.wait_all;" : : : "memory");
#endif
  copy_share(false, local, memory, bytes, item_share);
}
