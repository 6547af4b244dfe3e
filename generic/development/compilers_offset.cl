// DPC++'s development branch lowers the global offset itself.

#include "libspirv/target/workitem.h"

OVERLOAD __attribute__((const)) size_t __spirv_BuiltInGlobalOffset(int dim);

uint target_global_offset(int dim) { return __spirv_BuiltInGlobalOffset(dim); }
