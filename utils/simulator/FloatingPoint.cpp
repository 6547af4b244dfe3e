#include "utils/simulator/FloatingPoint.h"

#include <cmath>

namespace libspirv::simulator {

long double roundWhole(long double value, Rounding rounding) {
  switch (rounding) {
  case Rounding::Nearest:
    return std::rint(value);
  case Rounding::Zero:
    return std::trunc(value);
  case Rounding::Down:
    return std::floor(value);
  case Rounding::Up:
    break;
  }
  return std::ceil(value);
}

FloatFormat::FloatFormat(const std::string &name, bool flushes)
    : isBfloat(name == "bf16"), storage(name == "f64"   ? device::F64
                                        : name == "f32" ? device::F32
                                                        : device::F16),
      precision(isBfloat       ? 8
                : bits() == 16 ? 11
                : bits() == 32 ? 24
                               : 53),
      lowestExponent(precision == 11   ? -14
                     : precision == 53 ? -1022
                                       : -126),
      flushes(flushes) {}

long double FloatFormat::flush(long double value) const {
  const long double smallest = precision == 53 ? 0x1p-1022 : precision == 11 ? 0x1p-14 : 0x1p-126;
  return flushes && std::abs(value) < smallest ? value * 0 : value;
}

long double FloatFormat::decode(uint64_t encoded) const {
  return flush(isBfloat ? device::F32.toDouble(encoded << 16) : storage.toDouble(encoded));
}

long double FloatFormat::ulp(long double value) const {
  return std::ldexp(1.0L, std::max(std::ilogb(value), lowestExponent) - precision + 1);
}

uint64_t FloatFormat::encode(long double value, Rounding rounding) const {
  if (rounding == Rounding::Nearest && bits() > 16) {
    value = bits() == 32 ? float(value) : double(value);
  } else if (std::isfinite(value) && value != 0) {
    const long double step = ulp(value), end = std::ldexp(1.0L, 2 - lowestExponent);
    value = roundWhole(value / step, rounding) * step;
    const bool inward = rounding == Rounding::Zero || rounding == (value > 0 ? Rounding::Down : Rounding::Up);
    if (std::abs(value) >= end)
      value = std::copysign(inward ? end - ulp(end / 2) : HUGE_VALL, value);
  }
  const auto result = double(flush(value));
  return isBfloat ? device::F32.fromDouble(result) >> 16 : storage.fromDouble(result);
}

uint64_t approximate(const Lane &lane, const FloatFormat &format, long double exact, Tolerance tolerance) {
  const uint64_t nearest = format.encode(exact);
  const int bias = lane.dispatch->machine.options.bias;
  if (bias == 0)
    return nearest;
  const long double rounded = format.decode(nearest);
  if (rounded == exact || !std::isfinite(rounded) || rounded == 0)
    return nearest;
  const long double error =
      tolerance.ulps * format.ulp(exact) + tolerance.relative * std::abs(exact) + tolerance.absolute;
  const uint64_t farthest = format.encode(exact + bias * error, bias > 0 ? Rounding::Down : Rounding::Up);
  const long double moved = format.decode(farthest);
  return (moved - rounded) * bias > 0 && std::signbit(moved) == std::signbit(rounded) ? farthest : nearest;
}

} // namespace libspirv::simulator
