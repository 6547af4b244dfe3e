#include "libspirv/target/optional.h"
#include "ptx-nvidiacl/reflect.h"

// cp.async.ca.shared.global [dst], [src], cp-size; PTX 7.0, sm_80
bool target_try_copy_async(local void *to, const global void *from, uint size) {
  if (size < 4)
    return false;
  if (!sm_at_least(80))
    return false;
  // As an integer, the operand has 64 bits even if the consumer keeps local pointers short.
  const ulong address = (size_t)to;
  if (size == 4)
    __asm__ volatile("cp.async.ca.shared.global [%0], [%1], 4;" : : "l"(address), "l"(from) : "memory");
  else if (size == 8)
    __asm__ volatile("cp.async.ca.shared.global [%0], [%1], 8;" : : "l"(address), "l"(from) : "memory");
  else
    for (uint at = 0; at < size; at += 16)
      __asm__ volatile("cp.async.ca.shared.global [%0], [%1], 16;"
                       :
                       : "l"(address + at), "l"((const global char *)from + at)
                       : "memory");
  return true;
}

// cp.async.wait_all; PTX 7.0, sm_80
void target_wait_for_copies(void) {
  if (sm_at_least(80))
    __asm__ volatile("cp.async.wait_all;" : : : "memory");
}

// prefetch.global.L2 [a]; PTX 2.0, sm_20. Each line costs an instruction, so a long range is only begun.
void target_prefetch(const global void *p, size_t size) {
  enum { LINE = 128, MOST_LINES = 8 };
  for (uint at = 0; at < size && at < MOST_LINES * LINE; at += LINE)
    __asm__ volatile("prefetch.global.L2 [%0];" : : "l"((const global char *)p + at));
}
