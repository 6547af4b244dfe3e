// Kernels that test the simulator itself. They use Clang's gpuintrin.h and the vendors' code, and none of ours.

#include <gpuintrin.h>

typedef __gpu_global uint64_t *Words;

static uint32_t item(void) { return __gpu_thread_id_x(); }
static uint64_t active_lanes(void) { return __gpu_lane_mask(); }

__gpu_kernel void divergent_branches(Words out) {
  out += 3 * item();
  if (item() % 3 == 0)
    out[0] = active_lanes();
  else if (item() % 3 == 1)
    out[1] = active_lanes();
  out[2] = active_lanes();
}

// Item i leaves after i % 4 iterations, and each skips a different one.
__gpu_kernel void divergent_loop(Words out) {
  out += 4 * item();
#pragma nounroll
  for (uint32_t round = 0; round < item() % 4; ++round)
    if ((item() / 4 + round) % 2 == 0)
      out[round] = active_lanes();
  out[3] = active_lanes();
}

static __gpu_local __attribute__((loader_uninitialized)) uint64_t exchange[128];

__gpu_kernel void reverse_through_local_memory(Words data, uint32_t with_barrier) {
  data += __gpu_block_id_x() * __gpu_num_threads_x();
  exchange[item()] = data[item()];
  if (with_barrier)
    __gpu_sync_threads();
  data[item()] = exchange[__gpu_num_threads_x() - 1 - item()];
}

// The second count loses updates, if lanes really contend.
__gpu_kernel void count_atomically(Words counts) {
  __atomic_store_n(&counts[1], __atomic_load_n(&counts[1], __ATOMIC_RELAXED) + 1, __ATOMIC_RELAXED);
  uint64_t seen = __atomic_load_n(&counts[0], __ATOMIC_RELAXED);
  while (!__atomic_compare_exchange_n(&counts[0], &seen, seen + 1, 0, __ATOMIC_RELAXED, __ATOMIC_RELAXED))
    ;
}

__gpu_kernel void trap_in_item_37(Words) {
  if (item() == 37)
    __builtin_trap();
}

__gpu_kernel void load_from(Words data, Words source) {
  if (item() == 3)
    *data = *source;
}

__gpu_kernel void wait_for_ever(Words flag) {
  while (item() == 2 && !__atomic_load_n(flag, __ATOMIC_RELAXED))
    ;
}

__gpu_kernel void convert_to_int(__gpu_global double *data) { data[item()] = (int)data[item()]; }

#ifdef __NVPTX__

__gpu_kernel void unknown_instruction(Words) {
  if (item() == 5)
    __asm__ volatile("pmevent 1;");
}

__gpu_kernel void deadlock(Words out) {
  if (item() == 3)
    __gpu_sync_threads();
  else
    *out = __nvvm_vote_ballot_sync(~0u, 1);
}

__gpu_kernel void load_texel_or_trap(__gpu_global uint32_t *out, uint64_t surface) {
  __asm__ volatile("suld.b.1d.b32.trap {%0}, [%1, {%2}];" : "=r"(out[item()]) : "l"(surface), "r"(item() * 4));
}

// Each item's word holds b in its low half and c in its high half, and becomes the results of the four modes.
__gpu_kernel void shuffle_modes(Words data) {
  const int b = (int)data[item()], c = (int)(data[item()] >> 32), lane = (int)__gpu_lane_id();
  data[item()] = __nvvm_shfl_sync_up_i32(~0u, lane, b, c & ~31) | __nvvm_shfl_sync_down_i32(~0u, lane, b, c) << 8 |
                 __nvvm_shfl_sync_bfly_i32(~0u, lane, b, c) << 16 | __nvvm_shfl_sync_idx_i32(~0u, lane, b, c) << 24;
}

__gpu_kernel void vote_and_match(Words data) {
  const uint32_t value = data[item()];
  data[item()] = (uint64_t)__nvvm_vote_ballot_sync(~0u, value & 1) << 32 | __nvvm_match_any_sync_i32(~0u, value);
}

#else

__gpu_kernel void unknown_instruction(Words) {
  if (item() == 5)
    __builtin_amdgcn_s_incperflevel(1);
}

int __ockl_wfred_add_i32(int);
int __ockl_wfscan_add_i32(int, _Bool inclusive);
float __ockl_wfred_add_f32(float);
long __ockl_wfred_max_i64(long);

__gpu_kernel void ockl_collectives(Words data) {
  data += 5 * item();
  const int value = (int)data[0];
  data[0] = __ockl_wfred_add_i32(value);
  data[1] = __ockl_wfscan_add_i32(value, 1);
  data[2] = __ockl_wfscan_add_i32(value, 0);
  data[3] = (uint64_t)__ockl_wfred_add_f32((float)value);
  data[4] = __ockl_wfred_max_i64((long)value << 20);
}

#endif
