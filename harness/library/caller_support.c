// Device code that the generated callers share; see `Caller` in Library.h. It stands on Clang's builtins, so that it
// owes nothing to the library under test.

#include <stdbool.h>
#include <stdint.h>

#if defined(__NVPTX__)
#define ITEM(axis) __nvvm_read_ptx_sreg_tid_##axis()
#define SIZE(axis) __nvvm_read_ptx_sreg_ntid_##axis()
#define GROUP(axis) __nvvm_read_ptx_sreg_ctaid_##axis()
#define COUNT(axis) __nvvm_read_ptx_sreg_nctaid_##axis()
static void synchronize(void) { __syncthreads(); }

#elif defined(__AMDGPU__)
#define ITEM(axis) __builtin_amdgcn_workitem_id_##axis()
#define SIZE(axis) __builtin_amdgcn_workgroup_size_##axis()
#define GROUP(axis) __builtin_amdgcn_workgroup_id_##axis()
#define COUNT(axis) (__builtin_amdgcn_grid_size_##axis() / SIZE(axis))
static void synchronize(void) {
  __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "workgroup");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "workgroup");
}

#else
enum { x, y, z };
__attribute__((overloadable)) uint64_t get_local_id(uint32_t), get_local_size(uint32_t), get_group_id(uint32_t),
    get_num_groups(uint32_t);
#define ITEM(axis) get_local_id(axis)
#define SIZE(axis) get_local_size(axis)
#define GROUP(axis) get_group_id(axis)
#define COUNT(axis) get_num_groups(axis)
#endif

static uint32_t group_size(void) { return SIZE(x) * SIZE(y) * SIZE(z); }

static uint32_t group_index(void) { return (GROUP(z) * COUNT(y) + GROUP(y)) * COUNT(x) + GROUP(x); }

static uint32_t local_index(void) { return (ITEM(z) * SIZE(y) + ITEM(y)) * SIZE(x) + ITEM(x); }

__attribute__((noinline)) uint32_t caller_item(void) { return group_index() * group_size() + local_index(); }

// No export for SPIR-V takes a pointer.
#ifndef __SPIRV__
static __attribute__((address_space(3), aligned(128), loader_uninitialized)) char group_share[32768];

static uint32_t group_count(void) { return COUNT(x) * COUNT(y) * COUNT(z); }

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
#endif
