// As asm, since LLVM would take the program's model for its own instructions. ptxas merges none that names a rounding.
// Workaround: model-reaches-intrinsics.

#include "libspirv/target/ieee.h"
#include "ptx-nvidiacl/rounding.h"

// op.rnd.type d, a {, b {, c}}; PTX 2.0
#define OPERATE(direction, name, operands)                                                                             \
  __asm__(name direction PTX_TYPE(T) " %0, " operands ";" : "=" REAL(x) : REAL(x), REAL(y), REAL(z))

#define REAL CONCAT(REAL_, T)
#define REAL_float "f"
#define REAL_double "d"

#define TYPES (FLOAT | DOUBLE)
#define WIDTHS SCALAR
#define BODY "ptx-nvidiacl/ieee/arithmetic.inc"
#include "libspirv/support/for_each_type.h"

// cvt.sat.f32.f32 d, a; PTX 1.0
float target_saturate(float x) {
  __asm__("cvt.sat.f32.f32 %0, %1;" : "=f"(x) : "f"(x));
  return x;
}
