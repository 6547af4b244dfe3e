#include "runtime/simulator/models/FloatingPoint.h"

namespace libspirv::simulator {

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
      flushesBelow(flushes ? std::ldexp(1.0, lowestExponent) : 0) {}

double FloatFormat::ulp(double value) const {
  return std::ldexp(1.0, std::max(std::ilogb(value), lowestExponent) - precision + 1);
}

uint64_t FloatFormat::encodeWide(long double value, Rounding rounding) const {
  if (std::isfinite(value) && value != 0) {
    const long double step = std::ldexp(1.0L, std::max(std::ilogb(value), lowestExponent) - precision + 1);
    const long double end = std::ldexp(1.0L, 2 - lowestExponent);
    value = roundWhole(value / step, rounding) * step;
    const bool inward = rounding == Rounding::Zero || rounding == (value > 0 ? Rounding::Down : Rounding::Up);
    if (std::abs(value) >= end)
      value = std::copysign(inward ? end - ulp(double(end / 2)) : HUGE_VALL, value);
  }
  return store(double(value));
}

uint64_t approximate(const Lane &lane, const FloatFormat &format, double exact, Tolerance tolerance) {
  const uint64_t nearest = format.encode(exact);
  const int bias = lane.dispatch->machine.options.bias;
  if (bias == 0)
    return nearest;
  const double rounded = format.decode(nearest);
  if (rounded == exact || !std::isfinite(rounded) || rounded == 0)
    return nearest;
  const double error = tolerance.ulps * format.ulp(exact) + tolerance.relative * std::abs(exact) + tolerance.absolute;
  const uint64_t farthest = format.encode(exact + bias * error, bias > 0 ? Rounding::Down : Rounding::Up);
  const double moved = format.decode(farthest);
  return (moved - rounded) * bias > 0 && std::signbit(moved) == std::signbit(rounded) ? farthest : nearest;
}

} // namespace libspirv::simulator
