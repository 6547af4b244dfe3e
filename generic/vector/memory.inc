#if N == 1
#define LOAD RETURNING(__spirv_ocl_vload, T)
#define STORE __spirv_ocl_vstore
#else
#define LOAD RETURNING(__spirv_ocl_vloadn, TN)
#define STORE __spirv_ocl_vstoren
#endif

#define SPACE_BODY "generic/vector/memory_space.inc"
#include "libspirv/target/for_each_space.h"

#undef STORE
#define SPACE constant
#include "generic/vector/memory_space.inc"
#undef SPACE
#undef LOAD

OVERLOAD void __spirv_ocl_prefetch(const global TN *p, size_t count) { target_prefetch(p, count * sizeof(TN)); }
