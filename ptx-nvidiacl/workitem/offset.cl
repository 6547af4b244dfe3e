#include "libspirv/support/offset.h"
#include "libspirv/target/workitem.h"

// Only DPC++'s LLVM has this intrinsic.
__attribute__((const)) const global_offset *implicit_offset(void) __asm__("llvm.nvvm.implicit.offset");

uint target_global_offset(int dim) { return implicit_offset()->axes >> 32 * dim; }
