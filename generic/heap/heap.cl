// malloc and free, with addresses in the place of pointers.

#include "libspirv/target/heap.h"

// The simulator knows these two by name, and has a heap of its own in their place. So they stay calls, and no constant
// may take the place of their parameter.
// Workaround: heap-arguments.
static __attribute__((noinline)) ulong libspirv_heap_allocate(ulong bytes) { return target_allocate(bytes); }
static __attribute__((noinline)) void libspirv_heap_release(ulong address) { target_release(address); }

ulong __libspirv_malloc(ulong bytes) { return libspirv_heap_allocate(target_unknown(bytes)); }
void __libspirv_free(ulong address) { libspirv_heap_release(target_unknown(address)); }
