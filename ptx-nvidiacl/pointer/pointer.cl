#include "libspirv/target/pointer.h"

// Builtins rather than asm, so that LLVM answers for a pointer whose origin it knows. PTX calls private memory local.
bool target_is_global(const void *p) { return __nvvm_isspacep_global((const private void *)p); }
bool target_is_local(const void *p) { return __nvvm_isspacep_shared((const private void *)p); }
bool target_is_private(const void *p) { return __nvvm_isspacep_local((const private void *)p); }
