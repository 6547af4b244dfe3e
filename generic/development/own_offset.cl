// For the compilers that have the development branch's names, but still leave the global offset to the library.

#include "libspirv/target/place.h"

OVERLOAD size_t __spirv_BuiltInGlobalOffset(int dim) { return BY_DIMENSION(target_global_offset, dim, 0); }
