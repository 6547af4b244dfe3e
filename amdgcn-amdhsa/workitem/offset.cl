#include "libspirv/target/workitem.h"

// Only DPC++'s LLVM has this intrinsic. Its lowering expects nothing but loads from the result.
__attribute__((const)) const private uint *implicit_offset(void) __asm__("llvm.amdgcn.implicit.offset");

uint target_global_offset(int dim) { return implicit_offset()[dim]; }
