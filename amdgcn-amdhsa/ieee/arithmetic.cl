// Sums and products are one fused multiply-add. A quotient or a root is refined from the hardware's estimate, since the
// back end makes LLVM's own approximate in icpx's default model.
// Workaround: model-reaches-intrinsics.

#include "amdgcn-amdhsa/ieee/mode.h"
#include "amdgcn-amdhsa/ieee/subnormal.h"
#include "libspirv/target/ieee.h"

// FOR_TYPE(ldexp) is __builtin_ldexpf for a float.
#define FOR_TYPE(name) CONCAT(__builtin_##name, CONCAT(SUFFIX_OF_, T))
#define SUFFIX_OF_float f
#define SUFFIX_OF_double

#define TYPES (FLOAT | DOUBLE)
#define WIDTHS SCALAR
#define BODY "amdgcn-amdhsa/ieee/arithmetic.inc"
#include "libspirv/support/for_each_type.h"

float target_saturate(float x) { return x > 0 ? lesser(x, 1.0f) : 0; }
