// Arithmetic on bfloat16. A ushort holds one value, and a uint two.

#include "libspirv/support/floating.h"
#include "libspirv/target/optional.h"

enum { SIGN = 0x8000, CANONICAL_NAN = 0x7FFF };

static float widen(ushort x) { return as_float((uint)x << 16); }

static ushort fused_multiply_add(float x, float y, float z) {
  const float sum = multiply_add(x, y, z);
  uint bits = as_uint(sum), tie_breaker = bits >> 16 & 1;
  // Where the float lies halfway between two results, what its own rounding lost decides. A double holds that exactly.
  if ((ushort)bits == 0x8000) {
    const double product = (double)x * y;
    const double lost = magnitude(product) > magnitude(z) ? (product - sum) + z : ((double)z - sum) + product;
    if (lost != 0)
      tie_breaker = (lost > 0) == (sum > 0);
  }
  return sum != sum ? CANONICAL_NAN : (bits + 0x7FFF + tie_breaker) >> 16;
}

// Orders -0 below +0, and does not flush.
static short rank(ushort x) { return x & SIGN ? x ^ ~SIGN : x; }

static OVERLOAD ushort compute(bfloat_operation operation, ushort x, ushort y, ushort z) {
  if (target_try_bfloat(operation, &x, y, z))
    return x;
  if (operation == BFLOAT_MIN || operation == BFLOAT_MAX) {
    const ushort chosen = (rank(x) < rank(y)) == (operation == BFLOAT_MIN) ? x : y;
    return __builtin_isnan(widen(x)) ? y : __builtin_isnan(widen(y)) ? x : chosen;
  }
  const ushort sum = fused_multiply_add(widen(x), widen(y), widen(z));
  return operation == BFLOAT_FMA_RELU && (sum & SIGN) ? 0 : sum;
}

static OVERLOAD uint compute(bfloat_operation operation, uint x, uint y, uint z) {
  if (target_try_bfloat_pair(operation, &x, y, z))
    return x;
  const ushort2 a = as_ushort2(x), b = as_ushort2(y), c = as_ushort2(z);
  return as_uint((ushort2)(compute(operation, a.lo, b.lo, c.lo), compute(operation, a.hi, b.hi, c.hi)));
}

#define TYPES (USHORT | UINT)
#define WIDTHS ALL_WIDTHS
#define BODY "generic/math/bfloat.inc"
#include "libspirv/support/for_each_type.h"
