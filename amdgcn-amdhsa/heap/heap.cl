// HIP gives a heap to each kernel that calls OCKL's allocator, and grows it through hostcalls.

#include "libspirv/target/heap.h"

ulong __ockl_dm_alloc(ulong bytes);
void __ockl_dm_dealloc(ulong address);

ulong target_allocate(ulong bytes) { return __ockl_dm_alloc(bytes); }
void target_release(ulong address) { __ockl_dm_dealloc(address); }

// Workaround: heap-arguments.
ulong target_unknown(ulong x) {
  __asm__("" : "+v"(x));
  return x;
}
