#include "test/device/math/Reference.h"

#include <cfloat>
#include <cmath>

namespace libspirv::test {

Mpfr::Mpfr(Real value, int precision) {
  mpfr_init2(number, precision);
  mpfr_set_ld(number, value, MPFR_RNDN);
}

Real exactly(const std::function<int(mpfr_ptr, mpfr_rnd_t)> &compute) {
  Mpfr result(0, 63);
  const bool isInexact = compute(result, MPFR_RNDZ) != 0;
  const Real truncated = mpfr_get_ld(result, MPFR_RNDZ);
  if (!std::isfinite(truncated) || std::abs(truncated) == LDBL_MAX || (!isInexact && mpfr_zero_p(mpfr_ptr(result))))
    return truncated;
  return isInexact || truncated == 0 ? std::nextafter(truncated, std::copysign(HUGE_VALL, truncated)) : truncated;
}

Format Format::of(Scalar type) {
  return type.bits == 16 ? Format{11, -14} : type.bits == 32 ? Format{24, -126} : Format{53, -1022};
}

Real Format::end() const { return std::ldexp(1.0L, 2 - lowestExponent); }

Real Format::ulp(Real value) const {
  return std::ldexp(1.0L, std::clamp(std::ilogb(value), lowestExponent, 1 - lowestExponent) - precision + 1);
}

Real Format::round(Real value, mpfr_rnd_t mode) const {
  Mpfr wide(value), narrow(0, precision);
  int direction = mpfr_set(narrow, mpfr_ptr(wide), mode);
  const mpfr_exp_t lowest = mpfr_get_emin(), highest = mpfr_get_emax();
  mpfr_set_emin(lowestExponent - precision + 2);
  mpfr_set_emax(2 - lowestExponent);
  direction = mpfr_check_range(narrow, direction, mode);
  mpfr_subnormalize(narrow, direction, mode);
  mpfr_set_emin(lowest);
  mpfr_set_emax(highest);
  return mpfr_get_ld(narrow, MPFR_RNDN);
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
