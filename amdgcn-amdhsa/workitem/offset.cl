#include "libspirv/support/offset.h"
#include "libspirv/target/workitem.h"

// Only DPC++'s LLVM has this intrinsic.
__attribute__((const)) const private global_offset *implicit_offset(void) __asm__("llvm.amdgcn.implicit.offset");

uint target_global_offset(int dim) { return implicit_offset()->axes >> 32 * dim; }
