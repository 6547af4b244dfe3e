#include "libspirv/target/barrier.h"
#include "ptx-nvidiacl/printf/unsupported.h"
#include "ptx-nvidiacl/reflect.h"

// bar.sync a; PTX 2.0, sm_20
void target_sync_group(void) { __asm__ volatile("bar.sync 0;" : : : "memory"); }

// bar.red.op.pred p, a, c; PTX 2.0, sm_20
bool target_try_sync_group_and_vote(bool all, bool *predicate) {
  uint result;
  if (all)
    __asm__ volatile("{ .reg .pred p; setp.ne.u32 p, %1, 0; bar.red.and.pred p, 0, p; selp.u32 %0, 1, 0, p; }"
                     : "=r"(result)
                     : "r"((uint)*predicate)
                     : "memory");
  else
    __asm__ volatile("{ .reg .pred p; setp.ne.u32 p, %1, 0; bar.red.or.pred p, 0, p; selp.u32 %0, 1, 0, p; }"
                     : "=r"(result)
                     : "r"((uint)*predicate)
                     : "memory");
  *predicate = result;
  return true;
}

// membar.level; PTX 2.0, sm_20. From sm_70 on it is fence.sc.
static void sequential_fence(spirv_scope scope) {
  if (scope == SCOPE_SYSTEM)
    __asm__ volatile("membar.sys;" : : : "memory");
  else if (scope == SCOPE_DEVICE)
    __asm__ volatile("membar.gl;" : : : "memory");
  else
    __asm__ volatile("membar.cta;" : : : "memory");
}

// fence.acq_rel.scope; PTX 6.0, sm_70
static void acquire_release_fence(spirv_scope scope) {
  if (scope == SCOPE_SYSTEM)
    __asm__ volatile("fence.acq_rel.sys;" : : : "memory");
  else if (scope == SCOPE_DEVICE)
    __asm__ volatile("fence.acq_rel.gpu;" : : : "memory");
  else
    __asm__ volatile("fence.acq_rel.cta;" : : : "memory");
}

void target_fence(spirv_scope scope, ordering order) {
  if (order == RELAXED || scope == SCOPE_INVOCATION)
    return;
  if (!sm_at_least(70))
    sequential_fence(scope);
  else if (order == SEQ_CST)
    sequential_fence(scope);
  else
    acquire_release_fence(scope);
}

// The driver passes a cooperative launch the address of two words, of which the second is ours to count in.
global uint *target_launch_counter(void) {
  static const global char message[] = NOT_COOPERATIVE;
  uint2 address;
  __asm__("mov.u32 %0, %%envreg1;" : "=r"(address.hi));
  __asm__("mov.u32 %0, %%envreg2;" : "=r"(address.lo));
  if (as_ulong(address) == 0)
    unsupported(message);
  return (global uint *)as_ulong(address) + 1;
}

void target_pause(void) {}
