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

Real roundTo(Format format, Real value, mpfr_rnd_t mode) {
  const auto [precision, lowestExponent] = format;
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

} // namespace libspirv::test
