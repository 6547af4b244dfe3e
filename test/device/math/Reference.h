// Exact values from MPFR.

#pragma once

#include "test/device/Format.h"
#include "test/device/harness/Test.h"

#include <mpfr.h>

namespace libspirv::test {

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

/// `value` in that format, with its subnormals and its overflow.
Real roundTo(Format format, Real value, mpfr_rnd_t mode = MPFR_RNDN);

} // namespace libspirv::test
