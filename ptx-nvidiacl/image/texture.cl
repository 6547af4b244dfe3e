// Sampled images are CUDA texture objects. The asm is plain, so the optimiser may drop, merge and hoist it.

#include "libspirv/target/image.h"
#include "ptx-nvidiacl/image/operands.h"

#define DTYPE_int ".s32"
#define DTYPE_uint ".u32"
#define DTYPE_float ".f32"
#define DTYPE CONCAT(DTYPE_, T)

// Operands %0 to %3 of every instruction here.
#define RGBA "=r"(r), "=r"(g), "=r"(b), "=r"(a)

#define TYPES SAMPLE_TYPES
#define WIDTHS WIDTH(4)
#define BODY "ptx-nvidiacl/image/texture.inc"
#include "libspirv/support/for_each_type.h"
