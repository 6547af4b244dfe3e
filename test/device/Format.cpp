#include "test/device/Format.h"

#include <algorithm>
#include <cmath>

namespace libspirv::test {

Format Format::of(Scalar type) {
  return type.bits == 16 ? Format{11, -14} : type.bits == 32 ? Format{24, -126} : Format{53, -1022};
}

Real Format::end() const { return std::ldexp(1.0L, 2 - lowestExponent); }

Real Format::ulp(Real value) const {
  return std::ldexp(1.0L, std::clamp(std::ilogb(value), lowestExponent, 1 - lowestExponent) - precision + 1);
}

double Format::error(Real result, Real exact, Real floor) const {
  if (identical(result, exact))
    return 0;
  const bool mustBeExact = !std::isfinite(exact) || (exact == 0 && floor == 0);
  const bool isWrongZero = result == 0 && floor == 0 && std::signbit(result) != std::signbit(exact);
  if (mustBeExact || isWrongZero || std::isnan(result))
    return INFINITY;
  const auto bounded = [&](Real value) { return std::clamp(value, -end(), end()); };
  return double(std::abs(bounded(result) - bounded(exact)) / ulp(std::max(std::abs(exact), floor)));
}

Real valueOf(Scalar type, uint64_t bits) {
  return type.kind == Scalar::Float    ? Real(type.toDouble(bits))
         : type.kind == Scalar::Signed ? Real(type.toInteger(bits))
                                       : Real(bits & type.mask());
}

bool identical(Real a, Real b) { return std::isnan(a) ? std::isnan(b) : a == b && std::signbit(a) == std::signbit(b); }

} // namespace libspirv::test
