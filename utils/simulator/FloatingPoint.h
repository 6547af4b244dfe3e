// Floating-point formats and roundings, for the models of both vendors' arithmetic.

#pragma once

#include "utils/simulator/Model.h"

namespace libspirv::simulator {

enum class Rounding { Nearest, Zero, Down, Up };

/// To a whole number.
long double roundWhole(long double value, Rounding rounding);

/// Values travel as long double, which holds every double and every 64-bit integer exactly.
class FloatFormat {
public:
  /// "f16", "bf16", "f32" or "f64". With `flushes`, subnormal inputs and results become zero.
  explicit FloatFormat(const std::string &name, bool flushes = false);

  [[nodiscard]] unsigned bits() const { return storage.bits; }
  [[nodiscard]] long double decode(uint64_t encoded) const;
  [[nodiscard]] uint64_t encode(long double value, Rounding rounding = Rounding::Nearest) const;

  /// The spacing of the format's values around `value`.
  [[nodiscard]] long double ulp(long double value) const;

private:
  [[nodiscard]] long double flush(long double value) const;
  bool isBfloat;
  device::Scalar storage;
  int precision, lowestExponent;
  bool flushes;
};

/// The documented error of an approximate instruction.
struct Tolerance {
  double ulps = 0, relative = 0, absolute = 0;
};

/// The nearest value to `exact`, or with Options::bias the farthest that `tolerance` allows. A result that the format
/// holds exactly, such as 2^0, is not disturbed.
uint64_t approximate(const Lane &lane, const FloatFormat &format, long double exact, Tolerance tolerance);

} // namespace libspirv::simulator
