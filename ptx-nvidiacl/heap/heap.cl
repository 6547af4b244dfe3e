// The system calls of NVIDIA's PTX Interoperability Guide. DPC++ would warn of a call in IR that they are undefined.
// Workaround: vprintf-warning.

#include "libspirv/target/heap.h"

ulong target_allocate(ulong bytes) {
  ulong address;
  __asm__ volatile("{ .extern .func (.param .b64 result) malloc(.param .b64 size);"
                   " .param .b64 bytes; .param .b64 address; st.param.b64 [bytes], %1;"
                   " call (address), malloc, (bytes); ld.param.b64 %0, [address]; }"
                   : "=l"(address)
                   : "l"(bytes)
                   : "memory");
  return address;
}

void target_release(ulong address) {
  __asm__ volatile("{ .extern .func free(.param .b64 pointer);"
                   " .param .b64 address; st.param.b64 [address], %0; call free, (address); }"
                   :
                   : "l"(address)
                   : "memory");
}

// Workaround: heap-arguments.
ulong target_unknown(ulong x) {
  __asm__("" : "+l"(x));
  return x;
}
