// Floats and doubles that memory holds as halves.

static OVERLOAD VECTOR(half, N) to_half(TN x, rounding mode) {
  if (CAST_ROUNDS(T, half, mode))
    return CONVERT(half, x);
#if N == 1
  return target_convert_Rhalf(x, mode);
#else
  return (VECTOR(half, N))(to_half(LOW(x), mode), to_half(HIGH(x), mode));
#endif
}

#if N == 1
#define BY_WIDTH(scalar, vector) scalar
#define LOAD_HALVES __spirv_ocl_vload_Rhalf
#define STORE_HALVES __spirv_ocl_vstore
#else
#define BY_WIDTH(scalar, vector) vector
#define LOAD_HALVES RETURNING(__spirv_ocl_vloadn, VECTOR(half, N))
#define STORE_HALVES __spirv_ocl_vstoren
#endif

#define SPACE_BODY "generic/vector/half_memory_space.inc"
#include "libspirv/target/for_each_space.h"

#undef STORE_HALVES
#define SPACE constant
#include "generic/vector/half_memory_space.inc"
#undef SPACE
#undef LOAD_HALVES
#undef BY_WIDTH
