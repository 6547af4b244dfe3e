// A floating-point format, and the distance of a result from an exact value.

#pragma once

#include "runtime/device/Types.h"

namespace libspirv::test {

using device::Scalar;

/// Holds every double and every 64-bit integer. An inexact value is rounded to odd, so that it can be rounded again.
using Real = long double;

struct Format {
  int precision, lowestExponent;

  static Format of(Scalar type);

  /// 2 to the power of one more than the highest exponent.
  [[nodiscard]] Real end() const;
  [[nodiscard]] Real ulp(Real value) const;

  /// In ULP of `exact`, or of `floor` if that is greater. Infinite where no bound could excuse the result: for a wrong
  /// NaN, for a zero or an infinity that is not exact and should be, and for a zero of the wrong sign.
  [[nodiscard]] double error(Real result, Real exact, Real floor = 0) const;
};

constexpr Format Bfloat16{8, -126};

Real valueOf(Scalar type, uint64_t bits);

/// Also tells the zeros apart, and takes a NaN for any other.
bool identical(Real a, Real b);

} // namespace libspirv::test
