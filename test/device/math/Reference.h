// Exact values from MPFR, and the distance of a result from them.

#pragma once

#include "test/device/harness/Test.h"

#include <mpfr.h>

namespace libspirv::test {

/// Holds every double and every 64-bit integer. An inexact value is rounded to odd, so that it can be rounded again.
using Real = long double;

/// MPFR's copy of a value.
class Mpfr {
public:
  explicit Mpfr(Real value = 0, int precision = 64);
  Mpfr(const Mpfr &) = delete;
  ~Mpfr() { mpfr_clear(number); }

  operator mpfr_ptr() { return number; }

private:
  mpfr_t number;
};

/// `compute` is an MPFR function, given all but its result and its rounding mode.
Real exactly(const std::function<int(mpfr_ptr, mpfr_rnd_t)> &compute);

struct Format {
  int precision, lowestExponent;

  static Format of(Scalar type);

  /// 2 to the power of one more than the highest exponent.
  [[nodiscard]] Real end() const;
  [[nodiscard]] Real ulp(Real value) const;
  [[nodiscard]] Real round(Real value, mpfr_rnd_t mode = MPFR_RNDN) const;

  /// In ULP of `exact`, or of `floor` if that is greater. Infinite where no bound could excuse the result: for a wrong
  /// NaN, for a zero or an infinity that is not exact and should be, and for a zero of the wrong sign.
  [[nodiscard]] double error(Real result, Real exact, Real floor = 0) const;
};

constexpr Format Bfloat16{8, -126};

Real valueOf(Scalar type, uint64_t bits);

/// Also tells the zeros apart, and takes a NaN for any other.
bool identical(Real a, Real b);

} // namespace libspirv::test
