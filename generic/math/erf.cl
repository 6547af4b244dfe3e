#include "libspirv/support/polynomial.h"
#include "libspirv/target/math.h"

// Minimax fits of erf(x) / x - 1 near zero, and beyond of log2(erfc(x)), which falls without end.
OVERLOAD float __spirv_ocl_erf(float x) {
  const float a = magnitude(x);
  const float near =
      polynomial(a * a, 0x1.06eba2p-3f, -0x1.812618p-2f, 0x1.cde3aap-4f, -0x1.b182b6p-6f, 0x1.177ae8p-8f);
  const float far = polynomial(a, -0x1.34613cp-10f, -0x1.9f398cp+0f, -0x1.dc311ap-1f, -0x1.1a3eb2p-3f, 0x1.950524p-6f,
                               -0x1.14dde2p-9f);
  return with_sign_of(either(a < 0.7f, multiply_add(a, near, a), 1 - target_normal_exp2(far)), x);
}
