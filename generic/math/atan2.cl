#include "libspirv/support/polynomial.h"
#include "libspirv/target/math.h"

// A minimax fit of atan in the first octant, which is then reflected.
OVERLOAD float __spirv_ocl_atan2(float y, float x) {
  const bool is_steep = magnitude(y) > magnitude(x);
  const float longer = magnitude(is_steep ? y : x), shorter = magnitude(is_steep ? x : y);
  // The reciprocal must be a normal number. The addend is too small to count, but makes 0/0 a zero.
  const float scale = longer < 0x1p64f ? 0x1p60f : 0x1p-4f;
  const float quotient = shorter * scale * target_normal_recip(multiply_add(longer, scale, 0x1p-126f));
  const float t = shorter == longer && longer == INFINITY ? 1 : quotient, s = t * t;
  const float series = polynomial(s, -0x1.5554dcp-2f, 0x1.9978ecp-3f, -0x1.230a94p-3f, 0x1.b4debp-4f, -0x1.3550dap-4f,
                                  0x1.61eebp-5f, -0x1.0c17d4p-6f, 0x1.7ea694p-9f);
  float angle = multiply_add(t, s * series, t);
  angle = is_steep ? M_PI_2_F - angle : angle;
  return with_sign_of(as_int(x) < 0 ? M_PI_F - angle : angle, y);
}
