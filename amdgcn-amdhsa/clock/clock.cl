#include "amdgcn-amdhsa/isa.h"
#include "libspirv/target/clock.h"

// Clang's builtins return a long long, which has 128 bits in OpenCL C.
ulong steady_count(void) __asm__("llvm.readsteadycounter"), cycle_count(void) __asm__("llvm.readcyclecounter");

ulong target_device_clock(void) { return steady_count(); }

// gfx11 counts cycles in only 20 bits, and from gfx1030 on the back end prefers that counter.
// Workaround: short-cycle-counter.
ulong target_local_clock(void) {
  return __oclc_ISA_version >= 10300 && gfx_generation() < 12 ? target_device_clock() : cycle_count();
}
